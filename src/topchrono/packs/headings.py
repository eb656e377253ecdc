"""Parts the list from what stands round it: a title, a header, section headings, a row of totals."""

import re

from topchrono.packs import marks
from topchrono.packs.model import Kind, clean
from topchrono.packs.result import excerpt, note
from topchrono.packs.table import Log, Row, Table, cells_at, filled
from topchrono.packs.vocabulary import mentions, role

_TOP = 12  # rows in which a header is looked for
_SAMPLE = 300
_COMMENT = re.compile(r"\s*(?:#+\s|//|[=-]{2,}.*[=-]{2}\s*$)")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_NUMBER = re.compile(r"[\d\s.,:/%+-]*\d[\d\s.,:/%+-]*")


def part(table: Table, kind: Kind, log: Log) -> tuple[Row, list[Row]]:
    """The header, empty if there is none, and the rows of the list."""
    if table.header is not None:
        return [clean(name[:60]) for name in table.header], [row for row in table.rows if row]
    rows, dropped = _without_headings(table.rows, log.pick.top == "keep-top")
    header: Row = []
    if log.pick.top == "keep-top":
        log.offer(note("lists.choice-auto"), top="")
    elif (at := _header_at(rows, kind, log)) is not None:
        dropped += [_line(row) for row in rows[:at] if row]
        header, rows = [clean(cell[:60]) for cell in rows[at]], rows[at + 1 :]
        log.say("lists.header", names=excerpt(filled(header)))
        if len(filled(header)) > 1:
            rows = [row for row in rows if [cell.strip() for cell in row] != header]
    else:
        count = _title_rows(rows, kind, log)
        dropped += [_line(row) for row in rows[:count] if row]
        rows = rows[count:]
    rows = [row for row in rows if row]
    if len(rows) > 1 and _is_total(rows[-1]):
        dropped.append(_line(rows.pop()))
    if dropped:
        log.say("lists.headings", count=len(dropped), examples=excerpt(dropped))
    return header, rows


def is_number(cell: str) -> bool:
    return len(cell) < 40 and bool(_NUMBER.fullmatch(cell))


def _line(row: Row) -> str:
    return clean(" ".join(row[:10])[:200])


def _without_headings(rows: list[Row], keep_top: bool) -> tuple[list[Row], list[str]]:
    """Drops the lines that are marked as headings, wherever they stand. Ruled lines become blank ones."""
    kept: list[Row] = []
    dropped = []
    for index, row in enumerate(rows):
        cells = filled(row)
        if all(map(marks.is_nothing, cells)):
            if kept and kept[-1]:
                kept.append([])
        elif not (keep_top and not kept) and (
            (_COMMENT.match(cells[0][:200]) and role(cells[0]) != "other")
            or (len(cells) == 1 and _announces(cells[0]))
            or (not kept and len(cells) == 1 and _is_underline(rows[index + 1 : index + 2]))
        ):
            dropped.append(_line(row))
        else:
            kept.append(row)
    return kept, dropped


def _announces(cell: str) -> bool:
    return cell.rstrip(" *\xa0").endswith(":") and len(cell.split()) <= 12


def _is_underline(rows: list[Row]) -> bool:
    return bool(rows and len(rows[0]) == 1 and _UNDERLINE.fullmatch(rows[0][0]))


def _is_total(row: Row) -> bool:
    cells = filled(row)
    numbers = sum(map(is_number, cells))
    return numbers > 0 and numbers == len(cells) - 1 and any(role(cell) == "total" for cell in cells)


def _header_at(rows: list[Row], kind: Kind, log: Log) -> int | None:
    main = "word" if kind == "words" else "forfeit"
    top = [index for index, row in enumerate(rows[:_TOP]) if row]
    if all(len(filled(row)) < 2 for row in rows[:_SAMPLE]):
        return _lone_header_at(rows, top, main, log)
    # Anything may stand above a row that plainly names the columns; above a likely one, only a title.
    for index in top:
        roles = [role(cell) for cell in filled(rows[index])[:50]]
        if main in roles and len(roles) > 1 and sum(r not in ("", "theme") for r in roles) * 2 > len(roles):
            return index
    for index in top:
        cells = filled(rows[index])
        above = [filled(rows[at]) for at in top if at < index]
        roles = [role(cell) for cell in cells[:50]]
        known = sum(map(bool, roles))
        below = [row for row in rows[index + 1 : _SAMPLE] if row]
        if len(cells) < 2 or not below or any(len(row) >= len(cells) for row in above):
            continue
        if known * 2 > len(roles) or (known * 2 == len(roles) and (main in roles or "other" in roles)):
            if main not in roles and "other" not in roles:
                log.offer(note("lists.choice-keep-top"), top="keep-top")
            return index
        if _tops_numbers(rows[index], below):
            return index
        if (main in roles and _is_regular([rows[index], *below])) or _stands_out(cells, below):
            log.offer(note("lists.choice-keep-top"), top="keep-top")
            return index
    return None


def _lone_header_at(rows: list[Row], top: list[int], main: str, log: Log) -> int | None:
    for place, index in enumerate(top[:4]):
        name = filled(rows[index])[0]
        found = role(name)
        # "Word" could be an entry, so it must come first, or under lines that read like a title.
        titled = all(" " in _line(rows[at]) or not rows[at + 1] for at in top[:place])
        apart = place == 0 or not rows[index - 1] or name.strip()[0].isupper()
        if found == main and titled and apart and not marks.is_listed(name):
            return index
        if place == 0 and len(top) > 1 and found in ("word", "text", "title") and _is_label(name, rows):
            log.offer(note("lists.choice-keep-top"), top="keep-top")
            return index
    return None


def _is_label(name: str, rows: list[Row]) -> bool:
    """A name such as "Text" or "Nom", which may just as well be the first word."""
    others = [_line(row) for row in rows[1:_SAMPLE] if row]
    if marks.is_listed(name):
        return False
    return name.strip()[0].isupper() or sum(other[:1].islower() for other in others) * 2 < len(others)


def _tops_numbers(row: Row, below: list[Row]) -> bool:
    """Whether the row has text above a column of numbers."""
    if len(below) < 2 or any(map(is_number, row)):
        return False
    return any(
        cell.strip() and sum(map(is_number, cells_at(below, index))) >= 0.8 * len(below)
        for index, cell in enumerate(row[:50])
    )


def _is_regular(rows: list[Row]) -> bool:
    return all(len(row) <= len(rows[0]) for row in rows)


def _stands_out(cells: Row, below: list[Row]) -> bool:
    """Capitals above small letters."""
    others = [cell.strip() for row in below for cell in filled(row)[:50]]
    if all(cell.isupper() and len(cell.strip()) > 3 for cell in cells):
        return sum(cell.isupper() for cell in others) * 4 < len(others)
    return (
        all(cell.strip()[0].isupper() for cell in cells)
        and len(others) > 3
        and not any(cell[0].isupper() for cell in others)
    )


def _title_rows(rows: list[Row], kind: Kind, log: Log) -> int:
    """How many rows at the top are a title, in a list that has no header."""
    body = [row for row in rows[:_SAMPLE] if row]
    if len(body) < 2:
        return 0
    gaps = [index for index, row in enumerate(rows[:-1]) if not row]
    apart = bool(gaps) and gaps[0] <= 3 and all(len(filled(row)) == 1 for row in rows[: gaps[0]])
    count = gaps[0] if apart and len(body) - gaps[0] > gaps[0] else 1
    first, rest = _line(body[0]), body[count:]
    only_gap = apart and len(gaps) == 1 and gaps[0] == count
    skip, doubt = False, False
    if len(filled(body[0])) > 1:
        doubt = len(body) > 2 and _is_regular(body)
    elif marks.is_listed(first):
        pass
    elif _is_named_title(first, kind, apart) or (
        len(rest) > 1 and all(marks.is_listed(filled(row)[0]) for row in rest)
    ):
        skip, doubt = True, not apart
        count = count if only_gap else 1
    elif kind == "forfeits":
        sentences = sum(_ends_sentence(_line(row)) for row in rest) >= 0.8 * len(rest)
        wider = all(len(filled(row)) > 1 for row in rest)
        short = len(first.split()) <= 6 and not _ends_sentence(first)
        skip = short and (wider or (apart and sentences))
        doubt = skip or (only_gap and short)
    elif all(len(filled(row)) > 1 for row in rest):
        skip = doubt = True
    else:
        small = sum(_line(row)[:1].islower() for row in rest) >= 0.8 * len(rest)
        shouts = first.isupper() and len(first) > 5 and not any(_line(row).isupper() for row in rest)
        skip = (only_gap and (" " in first or (first[:1].isupper() and small))) or (shouts and apart)
        doubt = skip or only_gap or shouts or role(first) == "theme"
    if log.pick.top == "skip-top":
        log.offer(note("lists.choice-keep-top"), top="keep-top")
        return count
    if doubt and skip:
        log.offer(note("lists.choice-keep-top"), top="keep-top")
    elif doubt:
        if len(filled(body[0])) == 1:
            log.say("lists.top-kept", line=excerpt([first]))
        log.offer(note("lists.choice-skip-top"), top="skip-top")
    return count if skip else 0


def _is_named_title(line: str, kind: Kind, apart: bool) -> bool:
    if kind == "forfeits":
        return mentions(line, "in_forfeit_titles") and len(line.split()) <= 8 and not line.endswith(".")
    return mentions(line, "in_word_titles") or (
        apart and (role(line) == "theme" or (" " in line and mentions(line, "in_any_title")))
    )


def _ends_sentence(line: str) -> bool:
    return line.rstrip('"”» \xa0)').endswith((".", "!", "?", "…"))
