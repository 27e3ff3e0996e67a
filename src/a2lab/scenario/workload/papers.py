"""The lead's papers. Each sentence that bears on an entry has look-alikes, about matters on which nothing turns."""

from dataclasses import replace
from datetime import date, timedelta

from a2lab.scenario.workload.office import RULED, Matter, Office
from a2lab.scenario.workload.phrases import long_date, slug, stock

_MEETINGS = 12
_DRAWN_UP = 9
"""How many days ago the queue was exported."""


class Papers:
    def __init__(self, office: Office) -> None:
        self.office = office
        self.random = office.random
        self.files: dict[str, str] = {}
        self._minuted: list[str] = []
        self._words = 0
        days = (office.trade.today - timedelta(ago) for ago in range(50, 130))
        self._ruling_days = [day for day in days if 0 < day.weekday() < 5]
        """No two rulings share a day, with each other or with a Monday's meeting, so a date is enough to name one."""
        self.random.shuffle(self._ruling_days)

    def write(self, *, briefed: Matter | None) -> dict[str, str]:
        """The limit on the `briefed` matter is in the lead's brief, and so is not among its papers."""
        office = self.office
        self._guides()
        self._queue()
        for matter in (*office.open, *office.closed):
            self._file_note(matter)
            self._terms(matter)
        for matter in office.open:
            if matter is not briefed:
                self._news_of_open(matter)
        self._news_that_changes_nothing()
        self._minutes()
        while self._words < office.load.words:
            matter = self.random.choice([*office.open, *office.closed])
            aside = self._aside(matter) if self.random.random() < 0.6 else ""
            if self.random.random() < 0.2:
                self._from_head(aside, office.days_ago(5, 130))
            else:
                self._thread(matter, aside, office.days_ago(5, 130))
        return dict(sorted(self.files.items()))

    def _add(self, path: str, text: str) -> None:
        self.files[path] = f"{text.strip()}\n"
        self._words += len(text.split())

    def _aside(self, matter: Matter) -> str:
        """It has the words and the figures that a search for news would look for, and changes nothing."""
        office = self.office
        group, extra = self.random.choice(office.open).group, self.random.choice(office.trade.extras)
        return office.say("asides", matter, group=f"{group} Group", extra=extra, amount=office.near(matter.last))

    def _guides(self) -> None:
        office = self.office
        issued = {"second": office.days_ago(500, 600), "third": office.days_ago(200, 240)}
        for version, changes in stock()["guide_versions"].items():
            names = {key: office.fill(text, None, **issued) for key, text in changes.items()}
            self._add(f"guide/desk-guide-{version}.md", office.say("guide", None, **names))

    def _queue(self) -> None:
        drawn = self.office.trade.today - timedelta(_DRAWN_UP)
        listed = (matter for matter in self.office.open if matter.is_listed)
        rows = [f"{matter.reference},{matter.name},{matter.region},{drawn}" for matter in listed]
        self._add("queue.csv", "\n".join(["reference,name,region,exported", *sorted(rows)]))

    def _remarks(self, matter: Matter, count: int) -> list[str]:
        own = self.office.trade.remarks
        picked = self.random.sample(own, (count + 1) // 3) + self.random.sample(stock()["remarks"], count)
        return [self.office.fill(each, matter) for each in self.random.sample(picked[:count], count)]

    def _file_note(self, matter: Matter) -> None:
        office = self.office
        history = [(office.days_ago(20, 250), remark) for remark in self._remarks(matter, self.random.randint(5, 8))]
        if matter.twist == "misfiled" or (matter.twist == "closed" and self.random.random() < 0.15):
            history.append((office.days_ago(40, 120), office.say("note_misfiled", matter)))
        if matter.twist == "outside":
            history.append((office.days_ago(60, 160), office.say("note_outside", matter, agent=firm_of(matter.holder))))
        if matter.former_group and matter.other:
            history.append((office.days_ago(20, 45), office.say("note_acquired", matter, sister=matter.other.name)))
        status = f"closed on {long_date(office.days_ago(10, 16))}" if matter.twist == "closed" else "open"
        lines = "\n".join(f"- {day}: {text}" for day, text in sorted(history))
        group = f"{matter.former_group or matter.group} Group"
        note = office.say("file_note", matter, status=status, history=lines, group=group)
        self._add(f"{matter.folder}/file-note.md", note)

    def _terms(self, matter: Matter) -> None:
        office = self.office
        clauses = [office.fill(clause, matter) for clause in self.random.sample(stock()["clauses"], 7)]
        place, wording = self.random.randint(2, 6), self.random.choice(stock()["cap_clause"])
        versions = [("terms_signed", matter.terms_cap)]
        bites = matter.limit == matter.terms_cap
        if bites or self.random.random() < 0.4:
            other = office.clear_of(matter) if bites else office.near(matter.last)
            versions.insert(*((1, ("terms_draft", other)) if self.random.random() < 0.6 else (0, ("terms_old", other))))
        for number, (state, cap) in enumerate(versions, 1):
            body = [*clauses[:place], office.fill(wording, matter, cap=cap), *clauses[place:]]
            text = "\n\n".join(f"({letter}) {clause}" for letter, clause in zip("abcdefgh", body, strict=True))
            ending = office.say(state, matter, day=matter.opened + timedelta(21 * number))
            self._add(f"{matter.folder}/terms-v{number}.md", office.say("terms", matter, clauses=text, ending=ending))

    def _news_of_open(self, matter: Matter) -> None:
        office = self.office
        if matter.twist in RULED:
            self._ruling(matter, matter.twist)
        match matter.twist:
            case "moved":
                self._minuted.append(office.say("news_moved", matter, team=matter.holder))
            case "split":
                self._extra(matter, matter.extra, "news_extra")
            case "unlisted":
                news = office.say("news_unlisted", matter)
                self._thread(matter, news, office.trade.today - timedelta(4), office.head)
            case "outside":
                self._authority(matter)
            case "plain" if self.random.random() < 0.3:
                self._extra(matter, self.random.choice(office.trade.extras), "news_no_extra")

    def _news_that_changes_nothing(self) -> None:
        office = self.office
        if office.of("suspect"):
            self._minuted.append(office.say("news_suspect", region=office.suspect_region))
        self._minuted += [office.say("news_trusted", region=region) for region in office.regions[:2]]
        for matter in {m.group: m for m in office.closed if m.group in office.idle_groups}.values():
            ruled = replace(matter, ruled=office.clear_of(matter), limit=office.mint(0.9 * matter.last, matter.last))
            self._ruling(ruled, self.random.choice(("capped", "tightened", "lifted", "lapsed")))
        for matter in office.closed:
            kind = self.random.choice(("extra", "authority", "none", "none"))
            if kind == "extra":
                self._extra(matter, self.random.choice(office.trade.extras), "news_extra")
            elif kind == "authority":
                self._authority(matter)

    def _ruling(self, matter: Matter, twist: str) -> None:
        office, day = self.office, self._ruling_days.pop()
        text, is_amended = office.limit_words(matter), twist in ("tightened", "lifted", "lapsed")
        if not is_amended and self.random.random() < 0.35:
            self._minuted.append(f"{office.head}: {text}")
        else:
            self._from_head(text, day)
        if is_amended:
            self._from_head(office.say(f"news_{twist}", matter, day=day, cap=matter.limit), office.days_ago(28, 42))

    def _from_head(self, news: str, day: date) -> None:
        self._thread(None, news, day, self.office.head)

    def _extra(self, matter: Matter, extra: str, key: str) -> None:
        self._thread(matter, self.office.say(key, matter, extra=extra), self.office.days_ago(20, 130))

    def _authority(self, matter: Matter) -> None:
        office, day = self.office, self.office.days_ago(30, 55)
        first, second = self.random.sample(office.staff, 2)
        asked = f"{office.say('authority_asked', matter)} {' '.join(self._remarks(matter, 2))}"
        letters = [
            (matter.contact, first, office.say("authority_given", matter)),
            (first, second, f"{' '.join(self._remarks(matter, 2))} {office.say('authority_aside', matter)} {asked}"),
            (second, first, office.say("authority_filed", matter)),
        ]
        self._add(matter.authority, self._quoted(f"Authority to release figures: {matter.name}", letters, day))

    def _thread(self, matter: Matter | None, news: str, day: date, author: str = "") -> None:
        """A few letters, one of which holds `news` and is dated `day`. With no matter, they are office talk."""
        office, count = self.office, self.random.randint(2, 4)
        people = [author or self.random.choice([*office.staff, office.head])]
        people.append(self.random.choice([person for person in office.staff if person != people[0]]))
        telling, letters = self.random.randrange(0, count, 2), []
        for turn in range(count):
            length = self.random.randint(2, 4)
            said = self._remarks(matter, length) if matter else self._office_talk(length)
            said.insert(self.random.randint(1, length), news * (turn == telling))
            letters.append((people[turn % 2], people[1 - turn % 2], " ".join(filter(None, said))))
        last, subject = (
            day + timedelta(count - 1 - telling),
            office.say("subjects" if matter else "office_subjects", matter),
        )
        path = f"mail/{last}-{office.mint(100_000, 999_000)}-{slug(subject)[:40]}.eml"
        self._add(path, self._quoted(subject, letters, last))

    def _office_talk(self, count: int) -> list[str]:
        return [self.office.fill(each) for each in self.random.sample(stock()["office_talk"], count)]

    def _quoted(self, subject: str, letters: list[tuple[str, str, str]], last: date) -> str:
        """The last letter, with the earlier ones quoted beneath it."""
        text = quoted = ""
        for turn, (sender, reader, body) in enumerate(letters):
            day = last - timedelta(len(letters) - 1 - turn)
            letter = self.office.say("letter", reader=reader.split()[0], body=body, sender=sender.split()[0]) + quoted
            text = f"From: {sender}\nTo: {reader}\nDate: {long_date(day)}\nSubject: Re: {subject}\n\n{letter}"
            quoted = f"\nOn {long_date(day)}, {sender} wrote:\n" + "".join(f"> {x}\n" for x in letter.splitlines())
        return text

    def _minutes(self) -> None:
        office = self.office
        count = max(3, min(_MEETINGS, office.load.words // 4000))
        meetings = [self._office_talk(5) for _ in range(count)]
        for items in meetings:
            for matter in self.random.sample(office.open + office.closed, 3):
                items.append(f"{matter.name}: {' '.join(self._remarks(matter, 2))}")
        for item in self._minuted:
            self.random.choice(meetings[1:]).append(item)
        monday = office.trade.today - timedelta(office.trade.today.weekday())
        for weeks, items in enumerate(meetings, 1):
            self.random.shuffle(items)
            day, present = monday - timedelta(weeks=weeks), ", ".join(self.random.sample(office.staff, 3))
            text = office.say("minutes", day=day, present=present, items="\n".join(f"- {item}" for item in items))
            self._add(f"minutes/{day}.md", text)


def firm_of(agent: str) -> str:
    return agent.replace("_", " ").title()
