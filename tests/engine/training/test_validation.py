import pytest

from inks import records, write_jsonl
from xiezi import Recognizer
from xiezi.analysis import thresholds
from xiezi.training import loop
from xiezi.training.recipe import Recipe
from xiezi.training.run import Plan, Run

pytestmark = pytest.mark.slow
TINY = {"steps": 4, "batch": 8, "network": {"widths": [8] * 4, "depths": [0] * 4, "embedding": 8}}


@pytest.mark.parametrize(("real", "fewest", "measured"), [(True, 8, 8), (True, 9, 0), (False, 8, 0)])
def test_a_run_measures_thresholds_only_on_enough_real_ink(tmp_path, monkeypatch, real, fewest, measured):
    monkeypatch.setattr(thresholds, "FEWEST_SAMPLES", fewest)
    rows = records("山水火木", writers=4)
    data = [str(write_jsonl(tmp_path / "train.jsonl", rows[:8]))]
    validation = [str(write_jsonl(tmp_path / "val.jsonl", rows[8:]))] if real else []
    run = Run(tmp_path / "run")
    loop.train(
        Plan(Recipe().changed(TINY | {"templates": "山水火木", "validation": 0.0}), data, validation),
        run,
        "cpu",
    )
    calibration = Recognizer.load(run.model, "cpu").card.calibration
    assert (calibration.measured_on, calibration.label_precision) == (measured, None)
    assert calibration.label_above == (1 if measured else 0.9999)  # Eight samples prove no precision.
