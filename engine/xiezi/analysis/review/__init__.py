"""Reviewing an audit by hand: its results, the decisions made, and the corrected copy."""

from xiezi.analysis.audit.findings import Finding, Reason, Verdict
from xiezi.analysis.review.audit import Audit, Order, audit_data
from xiezi.analysis.review.decisions import Action, Decision, Decisions
from xiezi.analysis.review.export import Cancelled, Outcome, Progress, export, outcome

__all__ = [
    "Action",
    "Audit",
    "Cancelled",
    "Decision",
    "Decisions",
    "Finding",
    "Order",
    "Outcome",
    "Progress",
    "Reason",
    "Verdict",
    "audit_data",
    "export",
    "outcome",
]
