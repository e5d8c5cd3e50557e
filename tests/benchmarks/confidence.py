"""Measure auditing, auto-labelling and similar pairs, and print Tables II and V as Markdown.

    XIEZI_DATA=FOLDER python tests/benchmarks/confidence.py [--model FILE] [--report FILE.html]
    XIEZI_DATA=FOLDER python tests/benchmarks/confidence.py --pictures [--model FILE] [--report FILE.html]
    python tests/benchmarks/confidence.py --stream DATA...

The network reads each sample once. `--stream` instead times `xiezi audit DATA...` in a process of its own.
Memory figures need Linux or macOS.
"""

import argparse
import random
import resource
import subprocess
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from real_data import data_folder
from xiezi import Recognizer
from xiezi.analysis.audit.auditor import Auditor
from xiezi.analysis.evaluation.scores import rank_of
from xiezi.analysis.report.page import write_report
from xiezi.analysis.report.statistics import CONFIDENT, INTERVALS, TOPS, Statistics
from xiezi.analysis.review import Audit, Verdict
from xiezi.charsets import narrow
from xiezi.data.sources import read_samples

MAIN = "olhwdb11-test.zip"
PICTURES = ("hwdb11-test.zip", "traditional-test.zip", "bank-forms-test.zip")
OTHERS = ("olhwdb10-001.pot", "varied-print-test.jsonl.gz")
SWAPPED = 0.02
EXPECTED = ("己已", "日曰", "戍戌", "睛晴", "汨汩", "未末", "土士", "人入", "千干", "海诲")
LEVEL_1 = bytes(b for n in range(3755) for b in (0xB0 + n // 94, 0xA1 + n % 94)).decode("gb2312")
# He et al., Table II's row for OLHWDB1.1 and its average, and Table V.
PAPER_TOPS = {
    "The paper, OLHWDB1.1": (98_235, 96.04, 98.35, 99.04, 99.47, 99.75),
    "The paper, all seven sets": (827_685, 97.73, 99.12, 99.51, 99.74, 99.88),
}
PAPER_SHARES = "0.00 0.01 0.09 0.24 0.48 1.16 1.28 1.62 2.65 2.89 2.38 2.09 3.96 16.65 19.35 45.15"
PAPER_ACCURACY = (
    "0.00 13.73 20.46 33.00 42.79 53.56 64.68 74.82 85.11 92.51 95.75 97.31 98.27 99.40 99.88 99.97"
)


def is_right(finding):
    return rank_of(finding.sample.label, finding.candidates) == 0


RULES = {
    "Xiezi": lambda finding: finding.verdict is Verdict.MISLABELLED,
    "The paper's": lambda finding: finding.confidence > CONFIDENT and not is_right(finding),
}


class Counts:
    """Labels are swapped in the set called `main`. Each of `draws` chooses anew which ones."""

    def __init__(self, recognizer, main, draws=1):
        self.main, self.draws = main, draws
        self.recognizer, self.auditor = recognizer, Auditor(recognizer, reasons=False)
        self.inked = set(recognizer.card.training.inked)
        self.rng = random.Random(0)
        self.swaps, self.alarms, self.labels = (defaultdict(Counter) for _ in range(3))

    def add(self, name, finding, scored):
        label = finding.sample.label
        if finding.verdict is not Verdict.UNKNOWN:
            kind = "with real ink" if narrow(label) in self.inked else "without"
            self.alarms[name, kind].update(["all", *(rule for rule in RULES if RULES[rule](finding))])
        taken = finding.confidence > self.recognizer.card.calibration.label_above
        self.labels[name].update(all=1, taken=taken, right=taken and is_right(finding))
        for _ in range(self.draws if name == self.main else 0):
            self.swap(finding, scored)

    def swap(self, finding, scored):
        label, chosen = finding.sample.label, self.rng.random() < SWAPPED
        others = {"at random": LEVEL_1, "with a partner": [c for c, _ in self.recognizer.partners(label, 3)]}
        for kind, choices in others.items():
            judged = finding
            if chosen and (choices := [char for char in choices if char != label]):
                sample = replace(finding.sample, label=self.rng.choice(choices))
                judged = self.auditor.finding(scored._replace(sample=sample))
            for rule, flags in RULES.items():
                swapped, flagged = judged is not finding, flags(judged)
                self.swaps[kind, rule].update(
                    swapped=swapped,
                    flagged=flagged,
                    found=swapped and flagged,
                    restored=swapped and flagged and judged.predicted == label,
                    noticed=swapped and (flagged or (rule == "Xiezi" and judged.verdict is not Verdict.OK)),
                )


def percent(part, whole):
    return f"{100 * part / whole:.2f}" if whole else "–"


def table(title, names, rows, level="###"):
    print(f"\n{level} {title}\n\n| {' | '.join(names)} |\n|---{'|--:' * (len(names) - 1)}|")
    for row in rows:
        print("|", " | ".join(f"{cell:,}" if isinstance(cell, int) else cell for cell in row), "|")


def megabytes(who):
    return round(resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def print_study(study):
    sets = [*study.sets.items(), ("Overall", study.overall)]
    table(
        "Table II: accuracy, %",
        ["Data", "Samples", *(f"Top-{top}" for top in TOPS)],
        [[name, s.samples, *(percent(s.top(top), 1) for top in TOPS)] for name, s in sets]
        + [[name, count, *(f"{top:.2f}" for top in tops)] for name, (count, *tops) in PAPER_TOPS.items()],
    )
    columns = INTERVALS, study.intervals, PAPER_SHARES.split(), PAPER_ACCURACY.split()
    table(
        "Table V: confidence intervals over the same samples, %",
        ["Confidence", "Share", "Accuracy", "The paper's share", "The paper's accuracy"],
        [
            [name, percent(tally.samples, study.overall.samples), percent(tally.right, tally.samples), *paper]
            for name, tally, *paper in zip(*columns, strict=True)
        ],
    )


def print_counts(counts, level="###"):
    shares = (("found", "swapped"), ("found", "flagged"), ("restored", "found"), ("noticed", "swapped"))
    table(
        f"Finding {SWAPPED:.0%} of swapped labels in {counts.main}, %",
        ["Swapped", "Rule", "Swaps", "Recall", "Precision", "Right label proposed", "Not passed as ok"],
        [[*key, n["swapped"], *(percent(n[a], n[b]) for a, b in shares)] for key, n in counts.swaps.items()],
        level,
    )
    table(
        "False alarms on the labels as given, %",
        ["Data", "Classes", "Samples", *(f"{rule} rule" for rule in ("Xiezi's", "The paper's"))],
        [
            [*key, n["all"], *(percent(n[rule], n["all"]) for rule in RULES)]
            for key, n in counts.alarms.items()
        ],
        level,
    )
    table(
        "Auto-labelling at the model's threshold, %",
        ["Data", "Labelled", "Precision"],
        [
            [key, percent(n["taken"], n["all"]), percent(n["right"], n["taken"])]
            for key, n in counts.labels.items()
        ],
        level,
    )


def print_partners(recognizer):
    def place(char, other):
        found = [partner for partner, _ in recognizer.partners(char)]
        return str(found.index(other) + 1) if other in found else "absent"

    rows = [[f"{a} {b}", place(a, b), place(b, a)] for a, b in EXPECTED]
    table("Places in the model's table of partners", ["Pair", "Second for first", "First for second"], rows)


def measure_pictures(folder, model, report):
    """2% of so few scans would be 80 swaps, so the counts are summed over many draws."""
    recognizer = Recognizer.load(model, "cpu", "image")
    auditor, counts, study = (
        Auditor(recognizer),
        Counts(recognizer, PICTURES[0], draws=20),
        Statistics(bool(report)),
    )
    print(f"Model {recognizer.card.name}: {recognizer.card.calibration}")
    for name in PICTURES:
        for scored in auditor.score(read_samples(folder / name)):
            finding = auditor.finding(scored)
            study.add(finding, name)
            counts.add(name, finding, scored)
    print_counts(counts, "####")
    if report:
        write_report(report, study, auditor.cards)


def measure(folder, model, report):
    recognizer = Recognizer.load(model, "cpu", "ink")
    auditor, counts, audit = Auditor(recognizer), Counts(recognizer, MAIN), Audit()
    study, growth = Statistics(), []
    print(f"Model {recognizer.card.name}: {recognizer.card.calibration}")
    started = time.process_time()
    for name in (MAIN, *OTHERS):
        for scored in auditor.score(read_samples(folder / name)):
            finding = auditor.finding(scored)
            audit.add(finding)
            study.add(finding, name)
            counts.add(name, finding, scored)
            if len(audit) in (10_000, 25_000, 50_000, 75_000):
                growth.append(
                    [len(audit), round(time.process_time() - started), megabytes(resource.RUSAGE_SELF)]
                )
    print_study(study)
    print_counts(counts)
    print_partners(recognizer)
    table("Growth, holding the report and a review", ["Samples", "CPU seconds", "Peak MB"], growth)
    print("\nVerdicts:", ", ".join(f"{count:,} {verdict}" for verdict, count in audit.verdicts().items()))
    audit.close()
    if report:
        write_report(report, study, auditor.cards)


def stream(data, model):
    command = [sys.executable, "-m", "xiezi", "audit", *data, "--json", "--device", "cpu"]
    subprocess.run(command + (["--model", model] if model else []), stdout=subprocess.DEVNULL, check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"{usage.ru_utime + usage.ru_stime:.0f} CPU seconds, {megabytes(resource.RUSAGE_CHILDREN)} MB at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--report", type=Path)
    parser.add_argument("--pictures", action="store_true", help="Measure the image model on real scans.")
    parser.add_argument("--stream", nargs="+", metavar="DATA")
    arguments = parser.parse_args()
    if arguments.stream:
        stream(arguments.stream, arguments.model)
    elif arguments.pictures:
        measure_pictures(data_folder() / "scans", arguments.model, arguments.report)
    else:
        measure(data_folder() / "ink", arguments.model, arguments.report)
