import pickle

import pytest

import quizgen
from quizgen.core import nodes
from quizgen.text.writers.plain import TYPED
from tests.support import card, card_text, faults, question, variant

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63606060000000040001f61738550000000049454e44ae426082"
)


@pytest.mark.parametrize("text", ["3:1", "no", "011", "0.10", "null", "2026-01-02", "1e3"])
def test_a_scalar_arrives_as_typed(text):
    assert TYPED.document(variant(f"ask: {text}\nanswer: 1").ask) == text


def test_a_flow_list_is_read_from_its_source():
    made = variant("""
        let:
          é: 1
          xs: [max(é, 5), 2]
          rows:
            - [1, min(2, 3)]
            - [3, 4]
          d: {"a": 1/2}
        require: [max(xs) == 5, "len(xs) == 2"]
        ask: x
        answer: xs + rows[0] + [d["a"] * 2]
    """)
    assert made.parts[0].key.value == [5, 2, 1, 2, 1]


def test_yamls_quotes_make_no_string():
    assert variant('ask: x\nanswer: "1 + 1"').parts[0].key.value == 2
    assert "YAML's quotes make no string" in faults(question, 'ask: x\nanswer: "call"')[0].mend


@pytest.mark.parametrize(
    "options",
    [
        "[call, go all in]",
        '["call", "go all in"]',
        "\n  - call\n  - go all in",
        "words",
        "[w for w in words]",
        "[words[0], words[1]]".join("''"),
    ],
)
def test_options_are_words_or_an_expression(options):
    made = variant(f'let:\n  words: ["call", "go all in"]\nask: x\nanswer: words[1]\noptions: {options}')
    assert [choice.text for choice in made.parts[0].choices] == ["call", "go all in"]


def test_an_apostrophe_in_an_option_opens_no_string():
    made = variant("ask: x\nanswer: '\"tie\"'\noptions: [Ann's, Bob's, tie]")
    assert [choice.text for choice in made.parts[0].choices] == ["Ann's", "Bob's", "tie"]


def test_a_comment_that_hides_nothing_is_allowed():
    made = variant(
        "ask: x\n# about the answer\nhint: # to do\nanswer: |\n  1  # the stake\n  + 2\nverify: >-\n  answer\n  == 3  # by hand"
    )
    assert made.parts[0].key.value == 3


def test_anchors_and_merges_share_keys():
    first, second = card("""
        id: c
        title: C
        questions:
          - &base {id: a, level: 3, ask: x, answer: 1}
          - <<: *base
            id: b
    """).questions
    assert (first.id, second.id, second.level) == ("a", "b", 3)


@pytest.mark.parametrize(
    ("keys", "line", "said"),
    [
        ("ask: Note: this\nanswer: 1", 5, ">-"),
        ("ask: x\nanswer: [1, 2][0]", 6, ">-"),
        ("ask: x\nanswer: 1\nsoluton: y", 7, "Did you mean `solution`?"),
        ("ask: x\nanswer: 1\nask: y", 7, "repeated"),
        ("ask: ![pot] is it\nanswer: 1", 5, "tag"),
        ("ask: !!python/object:os.system x\nanswer: 1", 5, "tag"),
        ('ask: "$\\frac{1}{2}$"\nanswer: 1', 5, "`\\frac`"),
        ('ask: "$2 \\times 3$"\nanswer: 1', 5, "`\\times`"),
        ('ask: "$2 \\neq 3$"\nanswer: 1', 5, "`\\neq`"),
        ('ask: "$\\sqrt{2}$"\nanswer: 1', 5, ">-\n      $\\sqrt{2}$"),
        ("ask: Coin #3 is fake\nanswer: 1", 5, "`#3 is fake`"),
        ("ask: Coin\n  #3 is fake\nanswer: 1", 5, "`#3 is fake`"),
        ("ask: x\nanswer: 1\nsolution: #3 is fake", 7, "`#3 is fake`"),
        ("ask: x\nanswer: 1\noptions:\n  - Coin #3\n  - 1", 8, "`#3`"),
        ("ask: x\nanswer: >-\n  1  # the stake\n  + 2", 7, "hides what follows"),
        ("let:\n  call: 5\nask: x\nanswer: 5\noptions: [call, fold]", 9, "could be a word"),
        ("ask: |\n  one\n\n  $\\nosuch$\nanswer: 1", 8, "nosuch"),
        ("ask: >-\n  one\n  two $5%$\nanswer: 1", 7, "%"),
        ("ask: *bold* words\nanswer: 1", 5, ">-"),
        ("ask: {{ x }}\nanswer: 1", 5, ">-"),
        ("ask: <<answer>>\nanswer: 1", 5, "not known here"),
        ("ask: x", 4, "no `answer`"),
        ("answer: 1", 4, "no `ask`"),
        ("ask: x\nanswer: 1\nlevel: 4", 7, "from 1 to 3"),
        ("ask: x\nanswer: 1\nas: percentage", 7, "Did you mean `percent`?"),
        ("ask: x\nanswer: 1\nas: choice", 7, "no `options`"),
        ("ask: x\nanswer: 1\nas: integer\nplaces: 2", 8, "no meaning"),
        ("ask: x\nanswer: 1\nparts: [{id: a, ask: y, answer: 2}]", 6, "Move it into a part"),
        ("let: {a: integer(1, 6)}\nask: x\nanswer: 1", 5, "own line"),
        ("let:\n  lambda: 1\nask: x\nanswer: 1", 6, "keyword"),
        ("let:\n\ta: 1\nask: x\nanswer: 1", 6, "tab"),
    ],
)
def test_a_fault_has_file_line_cause_and_mend(keys, line, said):
    [fault] = faults(question, keys)
    assert (fault.place.file, fault.place.line) == ("card.yaml", line)
    assert said in str(fault)
    assert fault.mend


def test_every_fault_comes_in_one_run(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "id: Bad Id\ntitel: A\nformula: y = x^2\nquestions:\n"
        "  - id: q\n    let:\n      n: integer(1 6)\n    ask: <<n>> <<m>>\n    answer: solve(y)\n"
        "  - id: q\n    ask: $\\nosuch$\n    answer: nosuch(1)\n"
    )
    (tmp_path / "b.yaml").write_text("id: [")
    found = [(fault.place.file[-6:], fault.place.line) for fault in faults(quizgen.load, tmp_path)]
    assert found[:-1] == [("a.yaml", line) for line in (1, 1, 2, 3, 7, 8, 10, 11, 12)]
    assert found[-1][0] == "b.yaml"


def test_a_later_format_is_refused_whole():
    [fault] = faults(card, "format: 2\nid: c\ntitle: C\nnovelty: 1")
    assert "Upgrade" in fault.mend


def test_a_formula_or_display_gives_a_fact():
    shown = card(
        "id: c\ntitle: Area\nformula: A = s**2\nsymbols:\n  s: {means: the side}\nexplain: Squares only."
    )
    assert TYPED.document(shown.formula_fact.front) == "Area: state the formula."
    assert TYPED.document(shown.formula_fact.back) == "A = s^2\n\n- s: the side\n\nSquares only."
    assert card("id: c\ntitle: C\ndisplay: $$a < b$$").formula == (nodes.DisplayMath("a < b"),)
    assert card("id: c\ntitle: C").formula_fact is None


@pytest.fixture
def folder(tmp_path):
    for path, text in {
        "10-late/z.yml": "id: z\ntitle: Z\ntags: [nim]\nfacts: [{id: f, front: a, back: b}]",
        "2-nim/lesson.yaml": "title: Who wins\nnamespace: ours",
        "2-nim/c.yaml": card_text("ask: x\nanswer: 1\nlevel: 1\ntags: easy")
        + "  - {id: r, ask: y, answer: 2}",
        "midterm.yaml": "title: A blueprint\nsections: []",
        ".hidden/x.yaml": "not a card",
    }.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    return tmp_path


def test_folders_are_lessons_in_natural_order(folder):
    cards = [entry.card for entry in quizgen.load(folder, folder / "2-nim/c.yaml").entries]
    assert [(c.lesson.id, c.lesson.title, c.namespace) for c in cards] == [
        ("nim", "Who wins", "ours"),
        ("late", "Late", ""),
    ]


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ({"only": "lesson:nim"}, ["c/q", "c/r"]),
        ({"only": "tag:nim"}, ["z/f"]),
        ({"only": ["easy", "z"]}, ["c/q", "z/f"]),
        ({"only": "c/r"}, ["c/r"]),
        ({"only": "r"}, ["c/r"]),
        ({"level": 2}, ["c/r"]),
    ],
)
def test_selection_by_name_and_level(folder, choice, kept):
    entries = quizgen.load(folder, **choice).entries
    assert [item.full_id for entry in entries for item in (*entry.facts, *entry.questions)] == kept


def test_a_name_that_is_two_things_or_none_is_refused(folder):
    assert "`lesson:nim` or `tag:nim`" in faults(lambda: quizgen.load(folder, only="nim"))[0].mend
    assert "Did you mean `easy`?" in faults(lambda: quizgen.load(folder, only="eazy"))[0].mend
    assert "level 3" in faults(lambda: quizgen.load(folder, level=3))[0].cause


def test_a_card_id_may_not_repeat(folder):
    (folder / "again.yaml").write_text("title: Again\nid: z")
    [fault] = faults(quizgen.load, folder)
    assert "repeated" in fault.cause


def test_an_image_travels_with_its_card(tmp_path):
    (tmp_path / "my pics").mkdir()
    (tmp_path / "my pics/p.png").write_bytes(PNG)
    (tmp_path / "c.yaml").write_text(card_text("ask: '![a <<1 + 1>>](my%20pics/p.png)'\nanswer: 1"))
    sent = pickle.dumps(quizgen.load(tmp_path))
    (tmp_path / "my pics/p.png").unlink()
    [made] = quizgen.variants(pickle.loads(sent), seed=1)
    assert made.ask[0].children == (nodes.Image(PNG, "png", "a 2"),)


@pytest.mark.parametrize(
    "path", ["../secret.png", "link.png", "{root}/secret.png", "https://example.invalid/p.png"]
)
def test_an_image_outside_the_cards_folder_is_refused(tmp_path, path):
    (tmp_path / "secret.png").write_bytes(PNG)
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/link.png").symlink_to(tmp_path / "secret.png")
    (tmp_path / "cards/c.yaml").write_text(card_text(f"ask: '![x]({path.format(root=tmp_path)})'\nanswer: 1"))
    assert "outside the card's folder" in faults(quizgen.load, tmp_path / "cards")[0].cause


@pytest.mark.parametrize(
    ("title", "key", "front"),
    [
        ("Odds {x}", "formula", "Odds {x}: state the formula."),
        ("Odds", "display", "Odds: state the formula or rule."),
        ("Who wins?", "formula", "Who wins? State the formula."),
        ("Who wins?", "display", "Who wins? State the formula or rule."),
    ],
)
def test_a_formulas_front_is_one_sentence_with_the_title(tmp_path, title, key, front):
    (tmp_path / "c.yaml").write_text(f"id: c\ntitle: {title}\n{key}: a = b")
    [entry] = quizgen.load(tmp_path).entries
    assert entry.facts[0].front[0].children == (front,)
