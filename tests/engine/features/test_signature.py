import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from xiezi.features import signature

points = st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=2, max_size=8)


def whole(vertices, level=3):
    moves = torch.tensor(vertices, dtype=torch.float64).T.diff()
    return [terms[:, -1] for terms in signature.running(moves, level)]


def test_a_line_has_the_tensor_exponential():
    first, second, third = whole([(0, 0), (1, 1.5), (2, 3)])
    assert first.tolist() == [2, 3]
    assert second.tolist() == pytest.approx([2, 3, 3, 4.5])
    assert third.tolist() == pytest.approx([v / 6 for v in (8, 12, 12, 18, 12, 18, 18, 27)])


def test_a_corner_has_its_closed_form():
    _, second, third = whole([(0, 0), (2, 0), (2, 3)])
    assert second.tolist() == pytest.approx([2, 6, 0, 4.5])
    assert third.tolist() == pytest.approx([8 / 6, 6, 0, 9, 0, 0, 0, 27 / 6])


def test_a_circle_encloses_its_area():
    first, second, _ = whole(
        [(math.cos(i * math.tau / 2000), math.sin(i * math.tau / 2000)) for i in range(2001)]
    )
    assert first.tolist() == pytest.approx([0, 0], abs=1e-9)
    assert second.tolist() == pytest.approx([0, math.pi, -math.pi, 0], abs=1e-4)


@given(points, points)
def test_chens_identity(before, after):
    after = [before[-1], *after]
    a, b, both = whole(before), whole(after), whole(before + after)
    expected = [
        a[0] + b[0],
        a[1] + torch.kron(a[0], b[0]) + b[1],
        a[2] + torch.kron(a[1], b[0]) + torch.kron(a[0], b[1]) + b[2],
    ]
    torch.testing.assert_close(both, expected)
    torch.testing.assert_close(signature.concatenate(a, b), both)
    torch.testing.assert_close(signature.remainder(a, both), b)


@given(points)
def test_a_path_and_its_reverse_cancel(vertices):
    assert all(terms.abs().max() < 1e-9 for terms in whole(vertices + vertices[::-1]))


def test_a_window_has_the_signature_of_its_own_stretch():
    path = signature.Polylines(torch.tensor([(0, 0), (4, 0), (4, 2), (0, 2), (0, 9)]).double().T[:, None])
    window = path.signature(torch.tensor([[2.5]]).double(), torch.tensor([[7.0]]).double(), 3)
    torch.testing.assert_close(
        [terms[:, 0, 0] for terms in window], whole([(2.5, 0), (4, 0), (4, 2), (3, 2)])
    )
