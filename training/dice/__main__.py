"""Trains the three networks in turn, and writes their weights into vision/dice/weights.

pip install '.[training]'
python -m training.dice FOLDER [finder] [reader] [polish] [level]

FOLDER holds Nell Byler's photographs (github.com/nell-byler/dice_detection, BSD-3-Clause) at 640 pixels, and
`truth.json`: for each file's name, a list of {"face", "x_px", "y_px", "box_px"}. All chance is seeded.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training.dice import samples
from training.dice.scenes import Truth, photographs, rendered, resurfaced, simulated_table, with_tops
from vision.dice import network as net
from vision.dice.finder import likely_places

SEED = 1
RENDERS = 3000
FINDER_STEPS, FINDER_BATCH = 5000, 32
READER_STEPS, READER_BATCH = 16000, 64
POLISH_STEPS = 4500
LEVEL_STEPS, LEVEL_RENDERS = 9000, 2000


def model_of(network: net.Network) -> nn.Sequential:
    parts, channels = [], network.inputs
    for layer in network.layers[:-1]:
        parts += [nn.Conv2d(channels, *layer, bias=False), nn.BatchNorm2d(layer.channels), nn.ReLU(True)]
        channels = layer.channels
    return nn.Sequential(*parts, nn.Conv2d(channels, *network.layers[-1]))


def save(model: nn.Sequential, network: net.Network) -> None:
    """With each normalisation folded into its convolution, in half precision."""
    model.eval()
    folded = [nn.utils.fuse_conv_bn_eval(model[at], model[at + 1]) for at in range(0, len(model) - 1, 3)]
    arrays = {}
    for number, layer in enumerate([*folded, model[-1]]):
        arrays[f"kernel{number}"] = layer.weight.permute(2, 3, 1, 0).flatten(0, 2)
        arrays[f"bias{number}"] = layer.bias
    halves = {name: array.detach().half().contiguous().numpy() for name, array in arrays.items()}
    np.savez_compressed(net.WEIGHTS / f"{network.name}.npz", **halves)


@torch.no_grad()
def load(model: nn.Sequential, network: net.Network, pictures: np.ndarray) -> None:
    """Undoes `save`, setting each normalisation so that it changes nothing for these pictures."""
    file = np.load(net.WEIGHTS / f"{network.name}.npz")
    levels = torch.from_numpy(pictures).permute(0, 3, 1, 2)
    for number, (channels, side, *_) in enumerate(network.layers):
        kernel, bias = (torch.from_numpy(file[f"{part}{number}"]).float() for part in ("kernel", "bias"))
        layer = model[3 * number]
        layer.weight.copy_(kernel.view(side, side, -1, channels).permute(3, 2, 0, 1))
        if layer is model[-1]:
            layer.bias.copy_(bias)
        else:
            sums = layer(levels)
            model[3 * number + 1].weight.copy_(sums.std((0, 2, 3)))
            model[3 * number + 1].bias.copy_(sums.mean((0, 2, 3)) + bias)
            levels = (sums + bias[:, None, None]).relu()


def train(network: net.Network, steps: int, batch, loss_of, *, resume: bool = False) -> None:
    torch.manual_seed(SEED)
    model = model_of(network).to(memory_format=torch.channels_last)
    if resume:
        load(model, network, np.concatenate([batch()[0] for _ in range(8)]))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    rate = 2.5e-3 if resume else 5e-3
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        pictures, due = map(torch.from_numpy, batch())
        with torch.autocast("cpu", torch.bfloat16):
            hidden = model[:-1](pictures.permute(0, 3, 1, 2))
        loss = loss_of(model[-1](hidden.float()).permute(0, 2, 3, 1), due)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(
                f"{network.name} {step}: {np.mean(losses[-250:]):.3f}, {time.process_time():.0f} s",
                flush=True,
            )
    save(model, network)


def finder_loss(given: torch.Tensor, due: torch.Tensor) -> torch.Tensor:
    """The focal loss of "Objects as Points" (Zhou, Wang and Krähenbühl, 2019)."""
    odds, heat = given[..., 0], due[..., 0]
    chance, centre = odds.sigmoid(), heat > 0.999
    missed = -functional.logsigmoid(odds) * (1 - chance) ** 2
    invented = -functional.logsigmoid(-odds) * chance**2 * (1 - heat) ** 4 * due[..., 4]
    off = ((given[..., 1:] - due[..., 1:4]).abs() * torch.tensor([1, 1, 2])).sum(-1) * due[..., 5]
    return (torch.where(centre, missed, invented).sum() + 0.15 * off.sum()) / centre.sum().clamp(1)


def reader_loss(given: torch.Tensor, due: torch.Tensor) -> torch.Tensor:
    given, shows, lies, is_render = given[:, 0, 0], due[:, 0].long(), due[:, 1].long(), due[:, 7]
    is_die = shows != net.NO_DIE
    face = functional.cross_entropy(given[:, net.SHOWS], shows, reduction="none", label_smoothing=0.004)
    lie = functional.cross_entropy(given[:, net.LIES], lies, reduction="none")
    off = (given[:, net.CENTRE.start :] - due[:, 2:7]).abs()
    # A photograph's label gives only a rough centre and size, and a cocked die has no true face.
    measures = is_render * off.sum(1) + 0.3 * (1 - is_render) * off[:, [0, 1, 4]].sum(1)
    return (face * torch.where(lies == net.COCKED, 0.3, 1) + is_die * (0.7 * lie + 1.5 * measures)).mean()


def main(folder: Path, names: list[str]) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    rng = np.random.default_rng(SEED)
    real = photographs(folder, held_out=False)
    real += [resurfaced(scene, rng) for scene in real]
    renders = [rendered(rng, count=rng.integers(4, 15)) for _ in range(RENDERS)]
    renders = [scene for scene in renders if scene.dice]

    def drawn(count: int, *shares: tuple[list, float]) -> list:
        return [pool[n] for pool, share in shares for n in rng.integers(len(pool), size=round(count * share))]

    def dice_of(scenes: list) -> list:
        return [(scene.picture, die) for scene in scenes for die in scene.dice]

    def decoys_of(scenes: list, searched: int) -> list:
        return [
            (scene.picture, Truth(place, net.NO_DIE))
            for number, scene in enumerate(scenes)
            for place in samples.decoys(scene, rng, by_finder=number < searched)
        ]

    if "finder" in names:
        rng = np.random.default_rng([SEED, 1])
        train(
            net.FINDER,
            FINDER_STEPS,
            lambda: samples.finder_batch(drawn(FINDER_BATCH, (real, 0.35), (renders, 0.65)), rng),
            finder_loss,
        )
    if "reader" in names:
        rng = np.random.default_rng([SEED, 2])
        shares = (
            (dice_of(real[: len(real) // 2]), 0.26),
            (dice_of(real[len(real) // 2 :]), 0.1),
            (dice_of(renders), 0.47),
            (decoys_of(real, 200), 0.045),
            (decoys_of(renders, 1200), 0.125),
        )
        train(
            net.READER,
            READER_STEPS,
            lambda: samples.reader_batch(drawn(READER_BATCH, *shares), rng),
            reader_loss,
        )
    if "polish" in names:  # on what the reader learns last: stacks, and ships that look like sixes
        rng = np.random.default_rng([SEED, 3])
        heaps = dice_of([rendered(rng, count=8, stacks=0.7) for _ in range(700)])
        pieces = [
            (table.picture, Truth(place, net.NO_DIE))
            for table in map(simulated_table, range(10))
            for place in likely_places(table.picture, None)
        ]
        shares = (
            (dice_of(real[: len(real) // 2]), 0.22),
            (dice_of(real[len(real) // 2 :]), 0.06),
            (dice_of(renders), 0.36),
            ([pair for pair in heaps if pair[1].lies == net.STACKED], 0.14),
            ([pair for pair in dice_of(renders) if pair[1].lies == net.COCKED], 0.03),
            (decoys_of(real, 80), 0.03),
            (decoys_of(renders, 600), 0.11),
            (pieces, 0.05),
        )
        train(
            net.READER,
            POLISH_STEPS,
            lambda: samples.reader_batch(drawn(READER_BATCH, *shares), rng),
            reader_loss,
            resume=True,
        )
    if "level" in names:
        rng = np.random.default_rng([SEED, 4])
        heaps = [rendered(rng, count=10, stacks=0.5, cocked=0.45) for _ in range(LEVEL_RENDERS)]
        painted = dice_of(renders + heaps)
        shares = (
            (dice_of([with_tops(scene) for scene in real]), 0.14),
            *(
                ([pair for pair in painted if pair[1].lies == lies], share)
                for lies, share in ((net.FLAT, 0.38), (net.COCKED, 0.22), (net.STACKED, 0.26))
            ),
        )
        train(
            net.LEVEL,
            LEVEL_STEPS,
            lambda: samples.level_batch(drawn(READER_BATCH, *shares), rng),
            lambda given, due: functional.cross_entropy(given[:, 0, 0], due),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["finder", "reader", "polish", "level"])
