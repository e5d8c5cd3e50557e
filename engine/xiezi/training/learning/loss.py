"""The loss of a character model: a sampled softmax over class rows that share their components."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn import functional

from xiezi.templates import Template
from xiezi.training.data.batches import NO_CLASS
from xiezi.training.learning.selection import select
from xiezi.training.learning.winograd import run_on_grid
from xiezi.training.networks import Network
from xiezi.training.networks.compact import Compact
from xiezi.training.tensors import cached_parts

_MOST_COMPONENTS = 16
_LOOK_ALIKES = 8  # for each class
_COLUMNS = 6  # of the softmax for each sample of the batch, beyond the classes with real ink
_FEWEST_COLUMNS, _MOST_INKED = 2048, 8192
_BARRED, _MARGIN = -1e4, 2.0  # logits
_NATIVE_LAYERS = 6  # The first two convolutions have too few channels to gain from Winograd's method.


class Objective(nn.Module):
    """A network in training. Calling it gives the loss."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        """Load a checkpoint's weights."""
        self.load_state_dict(self.state_dict() | dict(tensors))

    def export(self) -> Network:
        """Return a plain copy of the network, on the CPU."""
        network = deepcopy(self.network)
        network.zero_grad()
        return network.cpu().eval()


class SharedRows(Objective):
    """A network whose class rows are each their own vector plus one for each component.

    So 诲 learns from 海 and from 说, and a character that is seldom seen still has a good row.
    """

    components: Tensor
    offsets: Tensor
    handicap: Tensor
    """Keeps real samples from competing with classes that are not `rivals`. Were they to, the network
    would learn that whatever looks real is a character with real ink."""
    table: Tensor
    """Each class's components, padded with -1."""

    def __init__(
        self,
        network: Network,
        charset: Sequence[str],
        templates: Mapping[str, list[Template]],
        rivals: Tensor,
        inherited: int,
    ) -> None:
        super().__init__(network)
        found = [_components(templates[char][0]) if char in templates else [] for char in charset]
        shared = [key for key, count in Counter(key for keys in found for key in keys).items() if count > 1]
        index = {key: i for i, key in enumerate(shared)}
        bags = [[index[key] for key in keys if key in index][:_MOST_COMPONENTS] for keys in found]
        spread = network.classes.detach().std() * (not inherited)
        self.shared = nn.Parameter(torch.randn(len(shared), network.classes.shape[1]) * spread)
        self.register_buffer("components", torch.tensor([i for bag in bags for i in bag], dtype=torch.long))
        self.register_buffer("offsets", torch.tensor([0, *map(len, bags[:-1])]).cumsum(0))
        self.register_buffer("handicap", torch.where(rivals, 0.0, _BARRED))
        self.register_buffer("table", self._padded_components(), persistent=False)
        if 0 < inherited < len(charset) and shared:
            self._factor_rows(inherited)

    def rows(self, columns: Tensor | None = None) -> Tensor:
        """The rows of these classes, or of all."""
        own = self.network.classes if columns is None else self.network.classes.index_select(0, columns)
        if not len(self.shared):
            return own
        return own + _sums(self.table if columns is None else self.table[columns], self.shared)

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        """Load a checkpoint's weights with its own components, which the templates may no longer give."""
        self.shared.data = tensors["shared"].to(self.shared.device)
        self.components = tensors["components"].to(self.shared.device)
        super().restore(tensors)
        self.table = self._padded_components()

    @torch.no_grad()
    def export(self) -> Network:
        """A plain network on the CPU, with the shared vectors added into its rows."""
        network = super().export()
        network.classes.copy_(self.rows())
        return network

    def _padded_components(self) -> Tensor:
        bags = self.components.tensor_split(self.offsets[1:].cpu())
        return nn.utils.rnn.pad_sequence(list(bags), batch_first=True, padding_value=-1)

    @torch.no_grad()
    def _factor_rows(self, inherited: int) -> None:
        """Explain the inherited rows by their components, so that new classes start from those.

        This is ridge regression, solved by conjugate gradients. The inherited classes keep their sums.
        """
        table, rows = self.table[:inherited], self.network.classes[:inherited]
        owners, places = (table >= 0).nonzero(as_tuple=True)

        def transposed(values: Tensor) -> Tensor:
            return torch.zeros_like(self.shared).index_add_(0, table[owners, places], values[owners])

        residual = direction = transposed(rows)
        for _ in range(60):
            moved, size = transposed(_sums(table, direction)) + direction, residual.square().sum(0) + 1e-20
            step = size / ((direction * moved).sum(0) + 1e-20)
            self.shared.add_(step * direction)
            residual = residual - step * moved
            direction = residual + residual.square().sum(0) / size * direction
        rows -= _sums(table, self.shared)


class CharacterLoss(SharedRows):
    """Each step's softmax takes in the batch's classes, their look-alikes, the classes that have real ink,
    and a random sample that stands for all the rest.

    A class that comes round more often starts that much ahead in the loss, so that the network learns
    shape alone. A sample teaches nothing once its label has `enough` probability. With `backprop` under
    1, whole characters are scored first, and just that share is learnt from: mostly the hard ones.
    """

    lead: Tensor
    """The logarithm of each class's turns: among synthetic samples, then among real ones."""
    inked: Tensor
    taught: Tensor
    look_alikes: Tensor

    def __init__(
        self,
        network: Network,
        charset: Sequence[str],
        templates: Mapping[str, list[Template]],
        rivals: Tensor,
        inherited: int,
        *,
        inked: Tensor,
        turns: Tensor,
        batch: int,
        unfinished: int = 0,
        enough: float = 1.0,
        backprop: float = 1.0,
    ) -> None:
        super().__init__(network, charset, templates, rivals, inherited)
        self.winograd = False
        self._ceiling, self._unfinished, self._backprop = math.log(enough), unfinished, backprop
        always = inked & (inked.sum() <= _MOST_INKED)
        self._count = min(len(charset), int(always.sum()) + max(_COLUMNS * batch, _FEWEST_COLUMNS))
        self.register_buffer("inked", always, persistent=False)
        self.register_buffer("taught", (inked | (turns[0] > 0)).nonzero()[:, 0], persistent=False)
        self.register_buffer("lead", turns.clamp_min(1).float().log(), persistent=False)
        self.register_buffer("look_alikes", torch.zeros(len(charset), _LOOK_ALIKES, dtype=torch.long))

    @torch.no_grad()
    def find_look_alikes(self) -> None:
        """Note the nearest rows to each class that is taught."""
        if self._count < len(self.inked):
            rows = functional.normalize(self.rows())
            for some in self.taught.split(256):
                self.look_alikes[some] = (rows[some] @ rows.T).topk(_LOOK_ALIKES + 1).indices[:, 1:]

    def admit_all_rivals(self, prior: Tensor) -> None:
        """Let real samples compete with the barred classes too, which start a margin behind their prior.

        They then teach only where such a class would take their place, and so learn little of looking real.
        """
        self.handicap.copy_(torch.where(self.handicap < 0, prior - _MARGIN, 0))

    def forward(self, maps: Tensor, classes: Tensor, real: Tensor) -> Tensor:
        """The mean loss. A scribble's target is to favour no class."""
        columns, weights = self._sample_columns(classes.clamp_min(0), real)
        classifier = self.network.classifier(self.rows(columns))
        lead = self.lead[:, columns] + weights
        lead[1] += self.handicap[columns]
        places = torch.searchsorted(columns, classes.clamp_min(0))

        def losses(some: Tensor | slice, unfinished: int) -> Tensor:
            whole, *begun = self._embed(maps[some], unfinished)
            # Unfinished ink leaves the rows as they are, so that whole characters lose nothing by it.
            logits = torch.cat([whole @ classifier.T, *(part @ classifier.detach().T for part in begun)])
            log_odds = (logits.float() + lead[real[some].long()]).log_softmax(1)
            own = log_odds.gather(1, places[some, None])[:, 0].clamp_max(self._ceiling)
            with torch.autocast("cuda" if maps.is_cuda else "cpu", enabled=False):
                spread = log_odds @ lead[0].softmax(0)
            return -torch.where(classes[some] == NO_CLASS, spread, own)

        whole = len(maps) - self._unfinished
        count = max(round(self._backprop * whole), 2)
        if count >= whole:
            return losses(slice(None), self._unfinished).mean()
        self.network.eval()
        with torch.no_grad():
            scores = torch.cat([losses(part, 0) for part in cached_parts(whole, maps.device)])
            chosen, shares = select(scores, count)
        self.network.train(self.training)
        chosen = torch.cat([chosen, torch.arange(whole, len(maps), device=maps.device)])
        shares = functional.pad(shares, (0, self._unfinished), value=1.0)
        return (losses(chosen, self._unfinished) * shares).sum() / len(maps)

    def _sample_columns(self, labels: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """The classes of this step's softmax, in order, and the logarithm of how many each stands for."""
        total = len(self.inked)
        if self._count == total:
            return torch.arange(total, device=labels.device), self.handicap.new_zeros(total)
        # A real sample's rivals all have real ink, unless the classes that have it are too many to take in.
        settled = real & self.inked[labels] & (self.handicap.min() == _BARRED)
        near = torch.where(settled[:, None], labels[:, None], self.look_alikes[labels])
        rank = self.inked.float().index_fill(0, near.flatten(), 1).index_fill(0, labels, 2)
        columns = (rank + 0.5 * torch.rand_like(rank)).topk(self._count, sorted=False).indices.sort().values
        drawn = rank[columns] == 0
        return columns, drawn * ((rank == 0).sum().clamp_min(1) / drawn.sum().clamp_min(1)).log()

    def _embed(self, maps: Tensor, unfinished: int) -> list[Tensor]:
        """The embeddings of the whole characters and, if there are any, of the unfinished ones."""
        network, whole = self.network, len(maps) - unfinished
        if not isinstance(network, Compact):
            return [network.embed(maps)]
        layers = [*network.body]
        heads = [layers[network.branch :]]
        if unfinished and network.unfinished:
            heads.append([*network.unfinished])
        sizes = [whole, unfinished][: len(heads)]
        if self.winograd and isinstance(layers[_NATIVE_LAYERS - 3], nn.Conv2d):
            grid = _ToGrid.apply(network.body[:_NATIVE_LAYERS](maps))
            parts = run_on_grid(layers[_NATIVE_LAYERS : network.branch], grid).split(sizes, 2)
            return [network.scaled(run_on_grid(head, part)) for head, part in zip(heads, parts, strict=True)]
        parts = network.body[: network.branch](maps).split(sizes)
        return [network.scaled(nn.Sequential(*head)(part)) for head, part in zip(heads, parts, strict=True)]


class _ToGrid(torch.autograd.Function):
    """Channels-last maps as a grid. Their gradient comes back channels-last, as batch norm likes it."""

    @staticmethod
    def forward(_: object, maps: Tensor) -> Tensor:
        return maps.permute(2, 3, 0, 1).contiguous()

    @staticmethod
    def backward(_: object, *gradients: Tensor) -> Tensor:
        return gradients[0].permute(2, 3, 0, 1).contiguous(memory_format=torch.channels_last)


def _sums(table: Tensor, vectors: Tensor) -> Tensor:
    """For each row of the table, the sum of the vectors that it lists."""
    listed = (table >= 0).to(vectors.dtype)
    return functional.embedding_bag(table.clamp_min(0), vectors, mode="sum", per_sample_weights=listed)


def _components(template: Template) -> list[tuple[str, str]]:
    """Each named part, the largest first, with the place of the outermost part that holds it."""
    parts = [(part, outer.place) for outer in template.whole.parts for part in outer.walk() if part.name]
    return [(part.name, place) for part, place in sorted(parts, key=lambda found: -len(found[0].strokes))]
