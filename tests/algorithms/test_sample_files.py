"""Files as people save them, and files that are wrong."""

import contextlib
import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.errors import InputError
from algorithms.files import File
from algorithms.kind import Request
from algorithms.samples.reading import READERS, read_sample_items
from algorithms.samples.weighted import read_weighted_samples
from tests.algorithms.learning import labels, learn, read

CLEAN = {
    "abbadingo": "3 3\n1 2 a b\n0 1 é\n1 3 a é b\n",
    "csv": "sample,label\nab,1\né,0\naéb,1\n",
    "jsonl": '{"sample": "ab", "label": true}\n{"sample": "é", "label": false}\n'
    '{"sample": ["a", "é", "b"], "label": 1}\n',
}


def sets(format, content, **options):
    samples = read(File(format, content, options.get("encoding")), **options)
    return sorted(samples.positive), sorted(samples.negative)


@pytest.mark.parametrize("format", CLEAN)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text,
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_ways_of_saving(format, save):
    assert sets(format, save(CLEAN[format])) == (["ab", "aéb"], ["é"])


def test_a_code_page_is_detected_or_named():
    french = "le café est prêt\nla crème brûlée\noù est le théâtre\n"
    assert sets("lines", french.encode("cp1252")) == sets("lines", french)
    assert sets("lines", "é".encode("cp850"), encoding="cp850") == (["é"], [])
    with pytest.raises(InputError, match=r"is not ascii.*options\.encoding"):
        sets("lines", "é".encode(), encoding="ascii")


def test_joined_files_may_each_have_a_byte_order_mark():
    assert sets("lines", "\ufeffab\n\ufeffb\n") == (["ab", "b"], [])
    assert sets("csv", "\ufeffsample\nab\n\ufeffsample\nb\n") == (["ab", "b"], [])


def test_headers_and_data_that_look_like_each_other():
    for text in ("ab,positive\nb,negative\nitem,positive\n", "ab,1\nb,0\nitem,1\n"):
        assert sets("csv", text) == (["ab", "item"], ["b"])
    assert sets("csv", "0,1\nab,1\nb,0\n", sample_column="0", label_column="1") == (["ab"], ["b"])
    assert sets("csv", 'sample\nab\n""\n\n') == (["", "ab"], [])


def test_a_bad_item_in_a_file_is_left_to_its_prediction():
    file = File("jsonl", '{"sample": null}\n{"sample": "a"}\n')
    assert read_sample_items(file, {})["items"] == [None, "a"]


def test_the_only_accent_may_come_late():
    assert sets("lines", ("a\n" * 300_000 + "é\n").encode()) == (["a", "é"], [])


@pytest.mark.parametrize(
    "text",
    [
        "sample;label\nab;1\nb;0\n",
        "Label\tSamples\nTRUE\tab\nFALSE\tb\n",
        "sep=;\nsample;label\nab;yes\nb;no\n",
        "Samples\nexported today,,\n,,\nid,sample,label\n1, ab ,1\n,,\n2,b,0\n",
        '"sample", "label"\n"ab", "1"\n"b", "0"\n',
        "sample,label,\nab,1.0,\nsample,label,\nb,0.0,\n",
        "sample,label\nab,1E+00\nb,-1\n",
        "ab,1\nb,0\n",
        "+,ab\n-,b\n",
        "x,y\nab,1\nb,0\n",
        "t,sample,label,n\n5,ab,1,7\n6,b,0,8\n",
        "code,ok\nab,y\nb,n\n",
        "sample,label,note\nab,1\nb,0,checked\nc,,not yet\n",
    ],
)
def test_csv_layouts(text):
    assert sets("csv", text) == (["ab"], ["b"])


def test_csv_samples_stay_text():
    text = "sample,label\n007,1\n,1\nNA,0\ntext,0\n" + "a" * 200_000 + ",0\n"
    assert sets("csv", text) == (["", "007"], ["NA", "a" * 200_000, "text"])


def test_options_name_the_columns_and_the_positive_label():
    options = {"sample_column": "body", "label_column": "Kind", "positive_label": "spam"}
    assert sets("csv", "Body,kind\nab,Spam\nb,ham\n", **options) == (["ab"], ["b"])
    assert sets("jsonl", '{"body": "ab", "kind": "spam"}', **options) == (["ab"], [])
    assert sets("csv", "body,kind\nab,x\n", sample_column="body") == (["ab"], [])


def test_formats_without_labels():
    assert sets("lines", "a b\n\n c \n", tokens="words") == (["ab", "c"], [])
    assert sets("pautomac", "2 12\n2 10 11\n1 10\n") == ([("10",), ("10", "11")], [])
    assert sets("jsonl", '"ab"\n[]\n[1, 2]\n') == (["", "12", "ab"], [])


def test_unlabelled_samples_are_counted():
    assert read(File("abbadingo", "3 2:0\n1 0\n-1 1 0\n? 1 1\n")).unlabelled == 2
    assert read(File("jsonl", '{"sample": "a", "label": 1}\n"b"\n')).unlabelled == 1


def test_items_keep_their_order_and_ids():
    file = File("csv", "id,text,note\n7,b,x\n8,a,y\n9,b,z\n")
    assert read_sample_items(file, {}) == {"items": ["b", "a", "b"], "ids": ["7", "8", "9"]}


@pytest.mark.parametrize(
    ("format", "text", "message"),
    [
        ("abbadingo", "2 2\n1 1 0\n\n0 3 0 1\n", 'Line 4: the length is given as "3", but 2'),
        ("abbadingo", "2 2\n1 1 0 1\n0 0\n", "Line 2: the length"),
        ("abbadingo", "1 2\n1\n", "Line 2: the length"),
        ("abbadingo", "3 2\n1 1 0\n", "Line 1: the header announces 3 samples, but the file has 1"),
        ("abbadingo", "1 1 0\n", "Line 1: expected the header"),
        ("abbadingo", "1 2\n2 1 0\n", 'Line 2: the label is "2"'),
        ("abbadingo", "2 2\n1 1 0\n0 1 0\n", '"0"\\] is both positive and negative: lines 2 and 3'),
        ("pautomac", "1 2\n2 0\n", "Line 2: the length"),
        ("lines", "\n \n", "no sample"),
        ("csv", "sample,label\na,1\nb,c,0\n", "Line 3: expected 2 cells, not 3"),
        ("csv", "sample,label\na,1\nb\n", "Line 3: expected 2 cells, not 1"),
        ("csv", 'sample,label\n"a,1\nb,0\n', "Line 2: the quoting is broken"),
        ("csv", "sample,label\na,spam\n", "Line 2.*options.positive_label"),
        ("csv", "sample,verdict\na,1\nb,0\n", "options.label_column"),
        ("csv", "sample,Sample,label\na,b,1\n", "More than one column"),
        ("csv", "sample,label\na,1\nb,0\nc,-1\n", "Line 4.*negative or unknown"),
        ("csv", "sample,y\nab,1\nb,0\n", "options.label_column"),
        ("csv", "sample,\nab,1\nb,0\n", "column 2.*options.label_column"),
        ("csv", "the\nfirst\nword\nis\n", "format `lines`"),
        ("csv", 'sample\tlabel\n"a\t1\nb"\t0\n', "Line 2: a quote opens"),
        ("csv", "id,label\n7,1\n8,0\n", "options.sample_column"),
        ("csv", "0,1\n1,0\n", "options.sample_column"),
        ("csv", "ab\nb\n", "format `lines`"),
        ("jsonl", '"a"\n{"sample": \n', "Line 2: This is not valid JSON"),
        ("jsonl", '"a"\n[["b"]]\n', "Line 2: not a sample"),
        ("jsonl", '{"x": "a"}\n', 'Line 1: there is no field "sample"'),
    ],
)
def test_a_wrong_file_gets_its_cause(format, text, message):
    with pytest.raises(InputError, match=message):
        sets(format, text)


@pytest.mark.parametrize(
    ("positive", "unit", "items"),
    [
        (["ab", "abb"], "characters", ["ab", ["a", "b"]]),
        (["go left", "go"], "words", ["go  left", ["go", "left"]]),
        (["in", "out", "in out"], "words", ["in out"]),
        (["12", "34", "56", "7 8"], "characters", ["7 8"]),
        ([f"2024-01-1{n} 10:1{n}" for n in range(9)], "characters", ["2024-01-10 10:10"]),
        ([["go", "left"]], "words", ["go left"]),
        ([[0, 1, 1]], "characters", ["011", "0 1 1", [0, "1", 1]]),
        ([["a", " ", "b"]], "characters", ["a b"]),
    ],
)
def test_the_unit_is_inferred_and_kept(positive, unit, items):
    result, model = learn(positive, method="derivative")
    assert result["tokens"] == unit
    assert all(labels(model, items))


PIECES = [
    "0",
    "1",
    "-1",
    "2",
    " ",
    "\n",
    "\r",
    ",",
    ";",
    '"',
    "\x00",
    "é",
    "²",
    "[",
    "]",
    "{",
    "}",
    ":",
]
PIECES += [
    "sample",
    "label",
    "id",
    '"sample"',
    '"label"',
    '"id"',
    "null",
    "1e999",
    "\\ud800",
    "\ufeff",
]


@pytest.mark.parametrize("format", READERS)
@settings(max_examples=400)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(format, data):
    text = CLEAN.get(format, "2 2\n1 0\n2 0 1\n")
    cut, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2)))
    damaged = (
        text[:cut] + "".join(data.draw(st.lists(st.sampled_from(PIECES), max_size=12))) + text[end:]
    )
    file = File(format, data.draw(st.just(damaged) | st.just(damaged.encode()) | st.binary()))
    with contextlib.suppress(InputError):
        samples = read(file)
        assert samples.positive or samples.negative
        assert not set(samples.positive) & set(samples.negative)
    with contextlib.suppress(InputError):
        items = read_sample_items(file, {})
        assert len(items.get("ids", items["items"])) == len(items["items"])


@given(
    st.dictionaries(st.text('ab,;|"\n', min_size=1).map(lambda s: f"<{s}>"), st.booleans()),
    st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_writes_is_read_back(labelled, delimiter):
    labelled["<>"], text = True, io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("sample", "label"), *labelled.items()])
    expected = tuple(sorted(s for s in labelled if labelled[s] == side) for side in (True, False))
    assert sets("csv", text.getvalue(), tokens="characters") == expected


def counts(text):
    return dict(read_weighted_samples(Request(File("csv", text), {})).counts)


def test_weights_with_a_decimal_comma():
    assert counts("sample;count\na;1,5\nb;12,25\n") == {"a": 1.5, "b": 12.25}
    assert counts("sample;weight\na;0,125\nb;0,250\n") == pytest.approx({"a": 1, "b": 2})
    with pytest.raises(InputError, match='Line 2: the weight "1,200"'):
        counts("sample;count\na;1,200\n")


def test_a_row_of_totals_is_not_learned():
    with pytest.raises(InputError, match=r"Line 4.*row of totals"):
        counts("sample,count\na,2\nb,3\nTotal,5\n")
    assert counts("sample,count\na,2\nb,3\ntotal,4\n")["total"] == 4
