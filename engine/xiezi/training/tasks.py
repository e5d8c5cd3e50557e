"""What differs between tasks in the one training loop: the feed, the learner and the examiner."""

from typing import NamedTuple

import numpy as np
import torch

from xiezi.charsets import is_hanzi
from xiezi.training.examiner import Examiner
from xiezi.training.feed import Feed
from xiezi.training.learner import Learner
from xiezi.training.line.examiner import LineExaminer
from xiezi.training.line.feed import LineFeed
from xiezi.training.line.learner import LineLearner, LineStepper
from xiezi.training.line.scribe import Scribe
from xiezi.training.line.texts import Texts
from xiezi.training.prepare import Course
from xiezi.training.reporter import Reporter
from xiezi.training.stepper import Stepper

_ENOUGH = 0.8  # Fine-tuning that pushed on past this confidence would crowd out look-alikes.


class Parts(NamedTuple):
    feed: Feed | LineFeed
    stepper: Stepper
    examiner: Examiner | LineExaminer


def parts_for(course: Course, device: torch.device, report: Reporter) -> Parts:
    if course.recipe.task == "line":
        return _for_lines(course, device, report)
    feed = Feed(course.corpus, course.splicer, course.recipe)
    return Parts(feed, _character_stepper(course, feed, device), Examiner(course, device))


def _character_stepper(course: Course, feed: Feed, device: torch.device) -> Stepper:
    corpus, recipe = course.corpus, course.recipe
    inked = torch.from_numpy(corpus.inked)
    rivals = inked if recipe.splice else torch.ones_like(inked)
    network, features = course.model.network, course.model.card.features
    learner = Learner(
        network,
        corpus.charset,
        {} if recipe.freeze else corpus.templates,
        rivals,
        course.inherited,
        inked=inked,
        turns=feed.turns,
        batch=recipe.batch,
        unfinished=feed.unfinished,
        enough=_ENOUGH if recipe.freeze else 1.0,
    )
    if recipe.freeze:
        return Stepper(learner, recipe, features, device, inked, course.inherited)
    return Stepper(learner, recipe, features, device)


def _for_lines(course: Course, device: torch.device, report: Reporter) -> Parts:
    corpus, recipe, model = course.corpus, course.recipe, course.model
    scribe = Scribe(corpus, corpus.train, course.splicer, course.font, recipe)
    texts = Texts(scribe.writable, course.text, recipe.random, set(scribe.sampled))
    if lacking := texts.left_out:
        report(
            "note",
            message=f"Characters of the text that cannot be written: {len(lacking):,} ({lacking[:20]}).",
        )
    hanzi = np.array([*map(is_hanzi, corpus.charset)])
    rivals = torch.from_numpy(corpus.inked | ~hanzi | (not recipe.splice))
    # Signs are learnt further, since in a line their size and place tell 。 from 0.
    settled = torch.from_numpy(hanzi & (np.arange(len(hanzi)) < course.inherited))
    templates = {} if course.inherited else corpus.templates
    learner = LineLearner(model.network, corpus.charset, templates, rivals, course.inherited).settle(settled)
    return Parts(
        LineFeed(corpus, scribe, texts, recipe),
        LineStepper(learner, recipe, model.card.features, device),
        LineExaminer(course, scribe, device),
    )
