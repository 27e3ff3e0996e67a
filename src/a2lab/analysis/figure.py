"""A study's table as a picture and as a page."""

from xml.etree import ElementTree

from a2lab.analysis import phrases
from a2lab.analysis.study import Conclusion, Study
from a2lab.analysis.summaries import inert, markdown_table, xml

_ROW, _PLOT, _LETTER, _TOP = 28, 400, 7.5, 56


def columns(study: Study, conclusion: Conclusion) -> tuple[list[str], list[list[str]]]:
    keys = list(conclusion.table[0].group) if conclusion.table else []
    rows = [[*row.group.values(), phrases.with_interval(row.mean), f"{row.size:,}"] for row in conclusion.table]
    return [*keys, f"{study.shows or study.measure} (95% interval)", "n"], rows


def page(name: str, study: Study, conclusion: Conclusion) -> str:
    trials = [(trial.says, trial.outcome.replace("_", " "), trial.evidence) for trial in conclusion.trials]
    parts = [
        f"# {inert(name)}",
        f"**Claim{f' ({inert(study.paper)})' if study.paper else ''}.** {inert(study.claim)}",
        f"**{conclusion}**",
        markdown_table(("Prediction", "The data", "Evidence"), trials),
        markdown_table(*columns(study, conclusion)),
        "![The table above, as a chart](figure.svg)",
        *([f"Left out: {phrases.counted(conclusion.errors, 'run')} that broke."] if conclusion.errors else []),
    ]
    return "\n\n".join(part.rstrip() for part in parts) + "\n"


def figure(study: Study, conclusion: Conclusion) -> str:
    """A dot and its interval for each row of the table."""
    rows = conclusion.table
    names = [", ".join(f"{key} {value}" for key, value in row.group.items()) or "all runs" for row in rows]
    ends = [end for row in rows for end in (row.mean.low, row.mean.value, row.mean.high) if end is not None]
    least, most = min([0, *ends]), max([1, *ends])
    left, bottom = 24 + _LETTER * max(map(len, names), default=0), _TOP + _ROW * len(rows)
    title = (study.shows or study.measure) + " (scripted seats)" * conclusion.scripted
    size = {"width": f"{max(left + _PLOT + 40, 24 + _LETTER * len(title)):.0f}", "height": str(bottom + 30)}
    svg = ElementTree.Element("svg", size, xmlns="http://www.w3.org/2000/svg", style="font: 13px sans-serif")

    def add(tag: str, text: str = "", **attributes: object) -> None:
        named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
        ElementTree.SubElement(svg, tag, named).text = text

    def x(value: float) -> float:
        return round(left + _PLOT * (value - least) / (most - least), 1)

    add("rect", width="100%", height="100%", fill="white")
    add("text", title, x=12, y=24, font_weight="bold")
    for tick in (least + (most - least) * step / 4 for step in range(5)):
        add("line", x1=x(tick), x2=x(tick), y1=_TOP - 14, y2=bottom - 8, stroke="#ddd")
        add("text", phrases.number(tick), x=x(tick), y=bottom + 10, text_anchor="middle", fill="#555")
    for y, name, row in zip(range(_TOP, bottom, _ROW), names, rows, strict=True):
        add("text", name, x=left - 12, y=y + 4, text_anchor="end")
        if row.mean.low is not None and row.mean.high is not None:
            add("line", x1=x(row.mean.low), x2=x(row.mean.high), y1=y, y2=y, stroke="#2457a6", stroke_width=2)
        add("circle", cx=x(row.mean.value), cy=y, r=5, fill="#2457a6")
    return xml(svg)
