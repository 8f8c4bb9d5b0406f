import numpy as np
import pytest
from scipy import optimize, stats

from pipeline.games.plates.learning import model as modelling
from pipeline.games.plates.learning.model import Design, Model, Plays


@pytest.fixture(autouse=True)
def several_blocks(monkeypatch):
    monkeypatch.setattr(modelling, "_BLOCK", 450)


def test_with_no_random_effects_it_is_the_censored_regression_of_maximum_likelihood():
    random = np.random.default_rng(0)
    features, plate = random.normal(size=(200, 2)), random.integers(200, size=3000)
    times = 3 + features[plate] @ [0.5, -0.2] + random.normal(0, 0.7, 3000)
    plays = Plays(plate, np.zeros(3000, int), times.clip(max=3.1), times > 3.1)

    def deviance(guess):
        law = stats.norm(guess[0] + features[plate] @ guess[1:3], np.exp(guess[3]))
        return -np.where(plays.is_censored, law.logsf(3.1), law.logpdf(times)).sum()

    best = optimize.minimize(deviance, [3, 0, 0, 0])
    model = Model(plays, Design(features, 1e3, has_shifts=False), 1)
    assert model.plates.weights == pytest.approx(best.x[1:3], abs=0.005)
    assert model.noise**0.5 == pytest.approx(np.exp(best.x[3]), abs=0.005)
    assert -model.log_likelihoods(plays).sum() == pytest.approx(best.fun, abs=0.5)


def test_without_censoring_its_shifts_are_those_of_the_mixed_model_equations():
    random = np.random.default_rng(1)
    plate, player = random.integers(40, size=600), random.integers(60, size=600)
    times = random.normal(0, 0.5, 40)[plate] + random.normal(0, 0.4, 60)[player] + random.normal(3, 0.6, 600)
    model = Model(Plays(plate, player, times, np.zeros(600, bool)), Design(np.empty((40, 0))), 60)
    columns = np.column_stack([np.ones(600), np.eye(40)[plate], np.eye(60)[player]])
    ridge = [0, *[1 / model.plates.shift_variance] * 40, *[1 / model.players.shift_variance] * 60]
    exact = np.linalg.solve(columns.T @ columns + model.noise * np.diag(ridge), columns.T @ times)
    assert model.typical_log_seconds() == pytest.approx(exact[0] + exact[1:41], abs=0.01)
    spreads = np.sqrt([model.plates.shift_variance, model.players.shift_variance, model.noise])
    assert spreads == pytest.approx([0.5, 0.4, 0.6], abs=0.1)


def test_a_plate_is_not_hard_because_slow_players_met_it():
    random = np.random.default_rng(2)
    player = random.integers(100, size=4000)
    is_slow = player < 50
    plate = np.where(random.random(4000) < 0.3, is_slow, random.integers(2, 30, size=4000))
    times = np.where(plate > 1, plate / 30, 0.5) + is_slow + random.normal(0, 0.3, 4000)
    model = Model(Plays(plate, player, times, np.zeros(4000, bool)), Design(np.empty((30, 0))), 100)
    assert times[plate == 1].mean() - times[plate == 0].mean() > 0.9
    assert abs(np.diff(model.typical_log_seconds()[:2])) < 0.1
