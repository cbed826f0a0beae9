import re
from pathlib import Path


def test_it_has_a_soname_and_exports_just_what_the_header_declares(knight, root):
    library = Path(knight.path).parent / "c/libknightpath_c.so"
    header = (root / "include/knightpath/knightpath.h").read_text()
    exported = knight.shell(f"nm --dynamic --defined-only --just-symbols '{library}'").stdout
    assert set(exported.split()) == set(re.findall(r"^\w.*\b(kp_\w+)\(", header, re.M))
    assert "soname: [libknightpath_c.so.1]" in knight.shell(f"readelf -d '{library}'").stdout
