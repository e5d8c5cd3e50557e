"""Verdicts, reasons and tallies as translated text."""

from pathlib import Path

from PySide6.QtCore import QObject

from xiezi.analysis.audit.findings import percent
from xiezi.analysis.review import Action, Decision, Finding, Outcome, Reason, Verdict

MOST_NAMES = 3


def names(paths: list[str]) -> str:
    return ", ".join(Path(path).name for path in paths[:MOST_NAMES]) + ", …" * (len(paths) > MOST_NAMES)


class ReviewTexts(QObject):
    def verdict(self, verdict: Verdict) -> str:
        return {
            Verdict.OK: self.tr("OK"),
            Verdict.MISLABELLED: self.tr("Mislabelled"),
            Verdict.UNCLEAR: self.tr("Unclear"),
            Verdict.UNKNOWN: self.tr("Unknown"),
        }[verdict]

    def state(self, finding: Finding, decision: Decision | None) -> str:
        """The decision on a sample, or else its verdict."""
        if decision is None:
            return self.tr("No label") if finding.sample.label is None else self.verdict(finding.verdict)
        if decision.action is Action.DROP:
            return self.tr("Dropped")
        return self.tr("Accepted") if decision.label == finding.sample.label else self.tr("Relabelled")

    def reason(self, finding: Finding) -> str:
        if finding.reason is Reason.TEXT:
            return self.tr("This is a line or a page, and only single characters are judged.")
        if not finding.candidates:
            if finding.sample.picture:
                return self.tr("The picture is blank.")
            return self.tr("The sample has no ink.")
        if finding.reason:
            return {
                Reason.JOINED_UP: self.tr("The strokes seem to be joined up."),
                Reason.FEW_POINTS: self.tr("The ink has too few points."),
                Reason.SKEWED: self.tr("The character seems to be skewed."),
                Reason.STROKES_MISSING: self.tr("Strokes seem to be missing."),
                Reason.TOO_SMALL: self.tr("The character has too few pixels."),
                Reason.FAINT: self.tr("The writing is faint."),
                Reason.BLOTTED: self.tr("The strokes seem to have run together."),
                Reason.NO_LABEL: self.tr("Accepting it takes the first candidate."),
            }[finding.reason]
        return {
            Verdict.OK: self.tr("The model agrees with the label."),
            Verdict.MISLABELLED: self.tr("The label is all but ruled out."),
            Verdict.UNCLEAR: self.tr("The model gives the label {share}."),
            Verdict.UNKNOWN: self.tr("The model does not know this label."),
        }[finding.verdict].format(share=percent(finding.label_confidence))

    def accuracy(self, outcome: Outcome) -> str:
        before, after = (
            "–" if share is None else f"{share:.2%}"
            for share in (outcome.accuracy_before, outcome.accuracy_after)
        )
        return self.tr("Accuracy: {before} as given, {after} corrected").format(before=before, after=after)

    def tally(self, outcome: Outcome) -> str:
        text = self.tr("accepted: {accepted:,}  ·  relabelled: {relabelled:,}  ·  dropped: {dropped:,}")
        return text.format(accepted=outcome.accepted, relabelled=outcome.relabelled, dropped=outcome.dropped)
