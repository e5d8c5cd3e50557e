"""The CTC loss in tensors of fixed shape, for a CUDA graph. torch's own reads lengths on the host."""

import torch
from torch import Tensor
from torch.nn.functional import pad

_NEVER = -1e9  # a log probability


def ctc_losses(log_odds: Tensor, targets: Tensor) -> Tensor:
    """Return each line's loss, or 0 if its frames are too few for its text.

    `log_odds` is (lines, frames, classes), with the blank last. `targets` is padded with -1.
    """
    _, frames, blank = log_odds.shape
    blank -= 1
    # The states are a blank, the first character, a blank, and so on.
    labels = torch.where(targets < 0, blank, targets)
    states = pad(torch.stack([torch.full_like(labels, blank), labels], 2).flatten(1), (0, 1), value=blank)
    skipping = pad(torch.where(states[:, 2:] == states[:, :-2], _NEVER, 0), (2, 0))
    places = torch.arange(states.shape[1], device=states.device)
    paths = torch.where(places == 0, 0, _NEVER).expand_as(states)
    for seen in log_odds.gather(2, states[:, None].expand(-1, frames, -1)).unbind(1):
        before = pad(paths, (2, 0), value=_NEVER)
        paths = torch.stack([paths, before[:, 1:-1], before[:, :-2] + skipping]).logsumexp(0) + seen
    last = 2 * (targets >= 0).sum(1, keepdim=True)
    whole = torch.where((places == last) | (places == last - 1), paths, _NEVER).logsumexp(1)
    return torch.where(whole > _NEVER / 2, -whole, 0)
