function plateGame(bundle) {
  if (bundle.format_version > 1) throw new Error("This bundle needs a newer game.");
  // Maps, since every plain object has a `constructor`, and that is a word.
  const scores = new Map(bundle.words.map(([word, score]) => [word, score]));
  const puzzles = new Map(bundle.puzzles.map((each) => [each.puzzle, each]));
  const pools = bundle.tiers
    .map(({ tier, draw_weight }) => [draw_weight, bundle.puzzles.filter((p) => p.tier === tier && p.is_drawable)])
    .filter(([weight, pool]) => weight && pool.length);
  return {
    draw(random = Math.random) {
      let left = random() * pools.reduce((sum, [weight]) => sum + weight, 0);
      const [, pool] = pools.find(([weight]) => (left -= weight) < 0) ?? pools.at(-1);
      return pool[Math.floor(random() * pool.length)];
    },
    // 0 for a word that is rejected.
    miles(plate, word) {
      const puzzle = puzzles.get(plate.toUpperCase()), score = scores.get(word.toLowerCase());
      if (!puzzle || score === undefined) return 0;
      if (!new RegExp([...puzzle.puzzle].join(".*"), "i").test(word)) return 0;
      return 1 + puzzle.mile_scores.filter((least) => score >= least).length;
    },
  };
}
