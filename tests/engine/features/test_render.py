import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from inks import written
from xiezi.features.batch import InkBatch
from xiezi.features.render import render
from xiezi.features.settings import FeatureSettings
from xiezi.ink import Ink
from xiezi.ink.tidy import tidy
from xiezi.training.tensors import ink_batch


def batch(*inks):
    return ink_batch([tidy(Ink.of(strokes)) for strokes in inks])


def maps(*inks, pool=1, **settings):
    return render(batch(*inks), FeatureSettings(**settings), pool)


@pytest.mark.parametrize(("level", "channels"), [(0, 1), (1, 3), (2, 7), (3, 15)])
def test_each_level_has_its_channels(level, channels):
    assert maps(written("永"), level=level, air=False).shape == (1, channels, 96, 96)
    assert maps(written("永"), level=level).shape[1] == len(FeatureSettings(level).channels)


def test_a_slanted_line_draws_the_powers_of_its_direction():
    ink, x, y, xx, xy, yx, yy = maps([[(5, 0), (0, 5)]], air=False)[0, :, 30:66].sum((1, 2))
    expected = [-(0.5**0.5), 0.5**0.5, 0.5, -0.5, -0.5, 0.5]
    assert [float(term / ink) for term in (x, y, xx, xy, yx, yy)] == pytest.approx(expected, abs=1e-3)


def test_the_area_term_tells_which_way_the_pen_turns():
    circle = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 50)]
    one_way, other_way = (float((drawn[4] - drawn[5]).sum()) for drawn in maps([circle], [circle[::-1]]))
    assert one_way > 5
    assert other_way == pytest.approx(-one_way, rel=0.05)


def test_a_window_ends_with_its_stroke():
    drawn = dict(zip(FeatureSettings().channels, maps([[(0, 0), (9, 0)], [(0, 6), (9, 6)]])[0], strict=True))
    assert drawn["y"].abs().max() < 1e-4
    assert drawn["air y"].sum() > 5


def test_pooled_maps_are_sums_of_the_full_ones():
    full = torch.nn.functional.avg_pool2d(maps(written("海")), 2) * 4
    torch.testing.assert_close(maps(written("海"), pool=2), full)


def test_neighbours_in_a_batch_change_nothing():
    torch.testing.assert_close(
        maps(written("人"), written("鬱"))[0], maps(written("人"))[0], atol=1e-3, rtol=0
    )


@given(st.floats(-6, 9), st.floats(-50, 50), st.integers(1, 12))
@pytest.mark.slow
def test_scale_offset_and_sampling_rate_change_nothing(magnitude, offset, rate):
    strokes = written("海")
    changed = []
    for stroke in map(np.array, strokes):
        along = np.arange((len(stroke) - 1) * rate + 1) / rate
        dense = np.stack([np.interp(along, np.arange(len(stroke)), axis) for axis in stroke.T], axis=1)
        changed.append((dense + 1000 * offset) * 10**magnitude)
    torch.testing.assert_close(maps(changed), maps(strokes), atol=1e-2, rtol=0)


@pytest.mark.parametrize("level", range(4))
def test_numpy_draws_what_torch_draws(level):
    tensors = batch(*map(written, "海永鬱一"), [[(3, 4)]])
    drawn = render(InkBatch(*(tensor.numpy() for tensor in tensors)), FeatureSettings(level), 2)
    expected = render(tensors, FeatureSettings(level), 2).numpy()
    assert drawn.dtype == np.float32
    assert abs(drawn - expected).sum() < 1e-3 * abs(expected).sum()


@pytest.mark.cuda
def test_cuda_draws_what_the_cpu_draws():
    inks = batch(*map(written, "海永鬱一"))
    on_card = render(inks.to(torch.device("cuda")), FeatureSettings()).cpu()
    torch.testing.assert_close(on_card, render(inks, FeatureSettings()), atol=1e-2, rtol=0)
