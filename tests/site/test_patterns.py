import re

from tableside.site import patterns


def test_a_stored_pattern_is_the_one_that_re_would_compile(tmp_path, monkeypatch):
    wanted = [(r"(?P<word>[à-ÿ]+)(\d)?", re.IGNORECASE), (rb"(?s)a.b", 0), ("", 0)]
    re.purge()
    fresh = [re.compile(*one) for one in wanted]
    (tmp_path / "patterns.bin").write_bytes(patterns.compiled_so_far())
    monkeypatch.setattr(patterns, "FILE", tmp_path / "patterns.bin")
    re.purge()
    patterns.load()
    with monkeypatch.context() as patch:
        patch.delattr(re._compiler, "compile")
        stored = [re.compile(*one) for one in wanted]
    assert stored == fresh
    assert stored[0].match("Éé7").group("word", 2) == ("Éé", "7")
