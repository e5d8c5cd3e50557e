"""A model of format 2, with its card and one answer, all written by commit f7a37e0."""

import json
from pathlib import Path

import pytest

from xiezi import Recognizer
from xiezi.model.stored import StoredModel

FOLDER = Path(__file__).parents[2] / "released" / "model-2"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.mark.parametrize("saved_again", [False, True])
def test_it_opens_whole_and_answers_as_it_did(tmp_path, saved_again):
    path = FOLDER / "model.safetensors"
    if saved_again:
        StoredModel.load(path).save(path := tmp_path / "model.safetensors")
    recognizer = Recognizer.load(path, "cpu")
    card = json.loads(json.dumps(recognizer.card.to_json() | {"partners": dict(recognizer.card.partners)}))
    assert (
        card["calibration"].pop("unfinished_temperature") == card["calibration"].pop("unfinished_prior") == 1
    )
    assert card == EXPECTED["card"]
    assert dict(recognizer.recognize(EXPECTED["strokes"])) == pytest.approx(EXPECTED["confidences"], abs=0.03)


def test_training_can_start_from_it():
    from xiezi.training.networks.model import Model

    stored = StoredModel.load(FOLDER / "model.safetensors")
    again = Model.of(stored).stored()
    assert again.prior.tolist() == [0, 0, -1]
    assert again.tensors.keys() == stored.tensors.keys()
    assert (again.tensors["classes"] == stored.tensors["classes"]).all()
