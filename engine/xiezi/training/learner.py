"""The network in training: its loss, and class rows that share what their components have learnt."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn import functional

from xiezi.networks import Network
from xiezi.templates import Template
from xiezi.training.feed import NO_CLASS


class Learner(nn.Module):
    """A class's row is its own vector plus one for each component, so 诲 learns from 海 and from 说.

    Real samples compete only among the `rivals`. Were they to compete with every class, the network
    would learn that whatever looks real is a character with real ink. A sample teaches nothing once
    its label has `enough` probability. A class that has more `turns` starts that much ahead in the loss,
    so that the network does not learn to favour it.
    """

    components: Tensor
    offsets: Tensor
    handicap: Tensor
    lead: Tensor

    def __init__(
        self,
        network: Network,
        charset: Sequence[str],
        templates: Mapping[str, list[Template]],
        rivals: Tensor,
        fresh: bool,
        enough: float = 1.0,
        turns: Tensor | None = None,
    ) -> None:
        super().__init__()
        self.network = network
        self._ceiling = math.log(enough)
        found = [_components(templates[char][0]) if char in templates else [] for char in charset]
        shared = [key for key, count in Counter(key for keys in found for key in keys).items() if count > 1]
        index = {key: i for i, key in enumerate(shared)}
        bags = [[index[key] for key in keys if key in index] for keys in found]
        spread = network.classes.detach().std() * fresh
        self.shared = nn.Parameter(torch.randn(len(shared), network.classes.shape[1]) * spread)
        self.register_buffer("components", torch.tensor([i for bag in bags for i in bag], dtype=torch.long))
        self.register_buffer("offsets", torch.tensor([0, *map(len, bags[:-1])]).cumsum(0))
        self.register_buffer("handicap", torch.where(rivals, 0.0, -1e4))
        lead = torch.zeros(len(charset)) if turns is None else turns.float().log()
        self.register_buffer("lead", lead, persistent=False)

    def rows(self) -> Tensor:
        if not len(self.shared):
            return self.network.classes
        shared = functional.embedding_bag(self.components, self.shared, self.offsets, mode="sum")
        return self.network.classes + shared

    def forward(self, maps: Tensor, classes: Tensor, real: int) -> Tensor:
        """The mean loss. A scribble's target is an even spread over all classes."""
        logits = functional.linear(self.network.embed(maps), self.network.classifier(self.rows())).float()
        is_real = torch.arange(len(classes), device=classes.device)[:, None] < real
        log_odds = torch.addcmul(logits + self.lead, is_real.float(), self.handicap).log_softmax(1)
        own = log_odds.gather(1, classes.clamp_min(0)[:, None])[:, 0].clamp_max(self._ceiling)
        return -torch.where(classes == NO_CLASS, log_odds.mean(1), own).mean()

    @torch.no_grad()
    def export(self) -> Network:
        """A plain network on the CPU, with the shared vectors added into its rows."""
        network = deepcopy(self.network)
        network.zero_grad()
        network.classes.copy_(self.rows())
        return network.cpu().eval()


def _components(template: Template) -> list[tuple[str, str]]:
    """Each named part at any depth, with the place of the outermost part that holds it."""
    return [(part.name, outer.place) for outer in template.whole.parts for part in outer.walk() if part.name]
