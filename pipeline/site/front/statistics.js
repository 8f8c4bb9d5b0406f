// The dialog of a player's daily results.
import { bar, make, showPanel } from "../common.js";
import { locale, phrase } from "../phrases.js";

export function showStatistics(days, { scores = [], scoreName = String }) {
  const results = Object.values(days.results());
  const { current, best } = days.streaks();
  const won = (results.filter(([isWon]) => isWon).length / (results.length || 1)).toLocaleString(locale, { style: "percent" });
  const figures = Object.entries({ stat_played: results.length, stat_won: won, stat_streak: current, stat_best: best }).map(
    ([key, figure]) => make("p", {}, make("b", { className: "figure" }, figure), make("small", {}, phrase(key))),
  );
  const counts = new Map(scores.map((score) => [score, 0]));
  const earned = results.map(([, score]) => score).filter((score) => score !== null);
  for (const score of earned.sort((one, other) => one - other)) counts.set(score, (counts.get(score) ?? 0) + 1);
  const most = Math.max(1, ...counts.values());
  const bars = [...counts].flatMap(([score, count]) => [make("span", {}, scoreName(score)), bar(count / most), make("span", {}, count)]);
  showPanel(phrase("statistics"), phrase("close"), [
    make("div", { className: "site-figures" }, figures),
    ...(bars.length ? [make("h2", {}, phrase("scores")), make("div", { className: "bars" }, bars)] : []),
  ]);
}
