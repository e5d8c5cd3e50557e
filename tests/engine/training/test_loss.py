import pytest
import torch
from torch.nn import functional

from inks import templates
from xiezi.training.learning import loss
from xiezi.training.learning.loss import CharacterLoss, SharedRows
from xiezi.training.learning.winograd import convolve
from xiezi.training.networks.compact import Compact


def objective_for(classes, unfinished=0):
    torch.manual_seed(0)
    network = Compact(3, classes, (4, 6, 8, 8), (0, 1, 1, 1), 8, unfinished=bool(unfinished))
    everyone, chars = torch.ones(classes, dtype=torch.bool), [*map(chr, range(classes))]
    turns = torch.ones(2, classes)
    return CharacterLoss(
        network, chars, {}, everyone, 0, inked=~everyone, turns=turns, batch=8, unfinished=unfinished
    )


def arguments():
    return torch.randn(8, 3, 48, 48), torch.arange(8), torch.zeros(8, dtype=torch.bool)


@pytest.mark.parametrize(("side", "stride"), [(12, 1), (12, 2), (6, 1), (6, 2), (3, 1)])
def test_winograd_gives_the_plain_convolution(side, stride):
    torch.manual_seed(0)
    maps, weight = torch.randn(2, 5, side, side), torch.randn(7, 5, 3, 3)
    expected = functional.conv2d(maps, weight, None, stride, 1).permute(2, 3, 0, 1)
    torch.testing.assert_close(
        convolve(maps.permute(2, 3, 0, 1), weight, stride), expected, atol=2e-3, rtol=0
    )


def test_both_ways_through_the_network_give_the_same_gradients():
    gradients = []
    for winograd in (False, True):
        objective = objective_for(20, unfinished=3)
        objective.winograd = winograd
        objective(*arguments()).backward()
        gradients.append(torch.cat([weight.grad.flatten() for weight in objective.network.parameters()]))
    assert (gradients[0] - gradients[1]).norm() < 1e-2 * gradients[0].norm()


def test_the_sampled_softmax_is_close_to_the_whole_one(monkeypatch):
    whole, given = objective_for(1000), arguments()
    monkeypatch.setattr(loss, "_FEWEST_COLUMNS", 200)
    sampled = objective_for(1000)
    sampled.find_look_alikes()
    for objective in (whole, sampled):
        objective.network.log_scale.data.fill_(1.5)
    assert abs(sum(sampled(*given).item() for _ in range(10)) / 10 - whole(*given).item()) < 0.1
    sampled(*given).backward()
    taught = sampled.network.classes.grad.any(1)
    assert taught.sum() == 200 and taught[:8].all() and taught[sampled.look_alikes[:8]].all()


def test_a_new_class_starts_from_its_components_and_the_old_ones_stay():
    torch.manual_seed(0)
    chars, network = "河江汗柯杠杆海村沐", Compact(1, 9, (2,) * 4, (0,) * 4, 64)
    water, wood = torch.randn(2, 64)
    network.classes.data[:7] += torch.stack([water] * 3 + [wood] * 3 + [water])
    before = network.classes.detach().clone()
    rows = SharedRows(network, chars, templates(), torch.ones(9, dtype=torch.bool), 7).rows()
    torch.testing.assert_close(rows[:7], before[:7])
    assert (
        torch.cosine_similarity(rows[7], wood, 0) > 0.7 and torch.cosine_similarity(rows[8], water, 0) > 0.7
    )
