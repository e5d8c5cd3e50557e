import numpy as np
import pytest
import torch

from xiezi.features.gradients import edge_maps, picture_maps, strip_maps
from xiezi.features.settings import PictureSettings


@pytest.mark.parametrize(("x", "y", "arrow"), [(1, 0, "→"), (0, -1, "↑"), (1, 1, "↘"), (-1, 1, "↙")])
def test_each_direction_has_its_own_map(x, y, arrow):
    ramp = x * np.arange(5.0) + y * np.arange(5.0)[:, None]
    middle = edge_maps(ramp[None], PictureSettings())[0, 1:, 2, 2]
    assert np.array(PictureSettings().channels[1:])[middle > 1e-4].tolist() == [arrow]


def test_maps_do_not_depend_on_darkness_or_place():
    tile = np.zeros((1, 64, 64))
    tile[:, 20:24, 10:50] = tile[:, 10:45, 28:31] = 1
    moved = picture_maps(40 * np.roll(tile, (6, -5), (1, 2)), PictureSettings())
    np.testing.assert_allclose(moved, picture_maps(tile, PictureSettings()), atol=1e-3)


@pytest.mark.parametrize(("maps_of", "shape"), [(picture_maps, (3, 64, 64)), (strip_maps, (2, 48, 90))])
def test_numpy_gives_the_maps_that_torch_gives(maps_of, shape):
    pictures = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    expected = maps_of(torch.from_numpy(pictures), PictureSettings()).numpy()
    np.testing.assert_allclose(maps_of(pictures, PictureSettings()), expected, atol=1e-4, strict=True)
