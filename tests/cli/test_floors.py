import subprocess

import pytest


@pytest.mark.parametrize(
    ("line", "is_allowed"),
    [
        ('#include "read/notation.hpp"', True),
        ("#include <knightpath/board.hpp>", True),
        ('#include "plan/planner.hpp"', False),
        ('#include "../../src/support/budget.hpp"', False),
        ("const bool is_open = !terrain_of(board).has_walls();", False),
    ],
)
def test_the_build_keeps_front_ends_to_the_public_headers(root, tmp_path, line, is_allowed):
    (tmp_path / "front_end.cpp").write_text(line + "\n")
    check = ["cmake", "-DFILES=front_end.cpp", "-P", root / "cmake/front_ends.cmake"]
    result = subprocess.run(check, cwd=tmp_path, capture_output=True, check=False)
    assert (result.returncode == 0) == is_allowed
