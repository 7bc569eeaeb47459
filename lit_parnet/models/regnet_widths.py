"""RegNet's design space as arithmetic: from four numbers to stages. All rounding is half to even, as pycls's is."""

import math
from itertools import groupby

from lit_parnet.errors import UserError


def generate_stages(d: int, w0: int, wa: float, wm: float) -> tuple[list[int], list[int]]:
    """The stages' widths and depths: `d` linear widths `w0 + wa * j`, snapped to `w0` times a power of `wm`."""
    rules = {
        "d should be a whole number from 1 to 1000": d in range(1, 1001),
        "w0 should be a positive multiple of 8": w0 > 0 and w0 % 8 == 0,
        "wa should be 0 or more": wa >= 0,
        "wm should be above 1": wm > 1,
    }
    if broken := [rule for rule, holds in rules.items() if not holds]:
        raise UserError(f"no RegNet has d = {d}, w0 = {w0}, wa = {wa}, wm = {wm}: {'; '.join(broken)}.")
    powers = (round(math.log((w0 + wa * block) / w0) / math.log(wm)) for block in range(d))
    runs = [(width, len(list(run))) for width, run in groupby(8 * round(w0 * wm**power / 8) for power in powers)]
    return [width for width, _ in runs], [depth for _, depth in runs]


def fit_groups(width: float, bottleneck: float, group_width: int) -> tuple[int, int]:
    """The nearest width whose inner width, `width / bottleneck`, is whole groups; and the group width."""
    inner = int(max(1, width / bottleneck))
    group_width = min(group_width, inner)
    multiple = math.lcm(group_width, round(1 / bottleneck)) if bottleneck < 1 else group_width
    return int(max(1, round(inner / multiple)) * multiple * bottleneck), group_width


_X = {  # d, w0, wa, wm, g
    "200mf": (13, 24, 36.44, 2.49, 8),
    "400mf": (22, 24, 24.48, 2.54, 16),
    "600mf": (16, 48, 36.97, 2.24, 24),
    "800mf": (16, 56, 35.73, 2.28, 16),
    "1.6gf": (18, 80, 34.01, 2.25, 24),
    "3.2gf": (25, 88, 26.31, 2.25, 48),
    "4.0gf": (23, 96, 38.65, 2.43, 40),
    "6.4gf": (17, 184, 60.83, 2.07, 56),
    "8.0gf": (23, 80, 49.56, 2.88, 120),
    "12gf": (19, 168, 73.36, 2.37, 112),
    "16gf": (22, 216, 55.59, 2.1, 128),
    "32gf": (23, 320, 69.86, 2.0, 168),
}
_Y = _X | {
    "400mf": (16, 48, 27.89, 2.09, 8),
    "600mf": (15, 48, 32.54, 2.32, 16),
    "800mf": (14, 56, 38.84, 2.4, 16),
    "1.6gf": (27, 48, 20.71, 2.65, 24),
    "3.2gf": (21, 80, 42.63, 2.66, 24),
    "4.0gf": (22, 96, 31.41, 2.24, 64),
    "6.4gf": (25, 112, 33.22, 2.27, 72),
    "8.0gf": (17, 192, 76.82, 2.19, 56),
    "16gf": (18, 200, 106.23, 2.48, 112),
    "32gf": (20, 232, 115.89, 2.53, 232),
}
PUBLISHED = {
    (kind, size): dict(zip(("d", "w0", "wa", "wm", "g"), numbers, strict=True))
    for kind, table in {"x": _X, "y": _Y}.items()
    for size, numbers in table.items()
}
