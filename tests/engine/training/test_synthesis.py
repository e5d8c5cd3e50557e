import numpy as np
import pytest
import torch

from inks import templates, written
from xiezi.ink import Ink
from xiezi.ink.tidy import dot_at, tidy
from xiezi.templates import Templates
from xiezi.training.synthesis.align import align
from xiezi.training.synthesis.alter import beginning, with_tapped_dots
from xiezi.training.synthesis.augment import augment, hurried
from xiezi.training.synthesis.splice import Splicer
from xiezi.training.tensors import ink_batch
from xiezi_resources import TEMPLATES


def aligned(char, haste=0.0):
    inks = [tidy(Ink.of(written(char, seed, haste))) for seed in range(10)]
    return align(templates()[char][0].ink, inks, np.arange(10))


def test_alignment_finds_each_stroke():
    real = aligned("林")
    assert len(real.spans) == 7
    starts = np.append(np.flatnonzero(~real.down), len(real.down))
    true = np.stack([starts[:-1], starts[1:] - 1], axis=-1).reshape(10, 8, 2)[real.writers]
    assert (np.abs(real.spans - true) <= 1).mean() > 0.9


def test_a_hurried_hand_joins_strokes_and_keeps_the_shape():
    torch.manual_seed(0)
    batch = ink_batch([tidy(Ink.of(written(char))) for char in "海燕" * 10])
    quick = hurried(batch, 1)
    assert (quick.down >= batch.down).all() and quick.down.sum() > batch.down.sum() + 20
    assert 0.01 < (quick.points - batch.points).norm(dim=0).max() < 0.06
    assert all(map(torch.equal, hurried(batch, 0), batch))


def test_alignment_drops_samples_of_something_else():
    inks = [tidy(Ink.of(written(char, seed))) for seed, char in enumerate("林林口林林海林林之林")]
    assert align(templates()["林"][0].ink, inks, np.arange(10)).writers.tolist() == [0, 1, 3, 4, 6, 7, 9]


@pytest.mark.slow
def test_a_splice_is_made_of_other_characters_ink(recognizer):
    donors = {char: aligned(char) for char in "河梅"}
    splicer, rng = Splicer(Templates([TEMPLATES]), donors), np.random.default_rng(0)
    splices = [splicer.write("海", rng) for _ in range(20)]
    assert sum(best.char == "海" for (best,) in recognizer.recognize_many(splices, top=1)) >= 17
    for real in donors.values():
        real.down[:] = True  # Marks their ink: nothing else is written in one stroke.
    assert sum(len(splicer.write("海", rng).starts) == 1 for _ in range(200)) >= 100


@pytest.mark.slow
def test_a_character_is_never_its_own_donor():
    real = aligned("海")
    real.points[:] = np.nan
    splicer, rng = Splicer(templates(), {"海": real}), np.random.default_rng(0)
    assert all(np.isfinite(splicer.write("海", rng).points).all() for _ in range(20))


def test_wild_samples_are_bent_twice_as_far():
    torch.manual_seed(0)
    before = ink_batch([tidy(Ink.of(written("写")))] * 400)
    tame, wild = ((augment(before, pen=False, wild=w).points - before.points).abs().mean() for w in (0, 1))
    assert 1.7 < wild / tame < 2.3


@pytest.mark.slow
def test_augmented_ink_differs_and_stays_legible(recognizer):
    torch.manual_seed(0)
    chars = "写我鬱" * 20
    before = ink_batch([tidy(Ink.of(written(char))) for char in chars])
    after = augment(before)
    assert not after.down[torch.arange(after.down.shape[1]) >= after.lengths[:, None]].any()
    assert (after.down != before.down).any()
    answers = recognizer.recognize_many(after.inks(), top=1)
    assert sum(best.char == char for (best,), char in zip(answers, chars, strict=True)) >= 56


def test_a_tap_takes_the_place_of_a_dot_and_of_no_other_stroke():
    ink = tidy(templates()["玉"][0].ink)
    tapped = with_tapped_dots(ink, np.random.default_rng(0)).strokes()
    assert all(np.array_equal(one, other) for one, other in zip(tapped[:4], ink.strokes(), strict=False))
    assert np.allclose(tapped[4], dot_at(ink.strokes()[4].mean(0)))


def test_a_beginning_ends_with_the_nearest_stroke():
    ink = Ink.of([[(0, row), (1, row)] for row in range(4)])
    assert [len(beginning(ink, share).starts) for share in (0, 0.45, 0.7, 1)] == [1, 2, 3, 4]
