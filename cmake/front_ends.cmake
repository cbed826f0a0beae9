# Front ends ask through the public headers. They may use the floors that read, write, draw and
# grade, but none below those. Included, this file makes the target that checks the rule, on which
# each front end depends; run as a script, it is the check.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE front_end_files CONFIGURE_DEPENDS
       apps/*.[ch]pp c/*.[ch]pp javascript/*.[ch]pp python/*.[ch]pp)
  add_custom_command(OUTPUT front_ends.checked
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${front_end_files}" -P "${CMAKE_CURRENT_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" -E touch front_ends.checked
    DEPENDS ${front_end_files} "${CMAKE_CURRENT_LIST_FILE}"
    VERBATIM)
  add_custom_target(knightpath_front_ends DEPENDS front_ends.checked)
  return()
endif()

set(lower_floor "#[ \t]*include[ \t]*[\"<]([./]*src/)?(board|support|questions|plan|search|formula)/")
# The headers of the upper floors bring these doors into the library's handles along with them.
set(back_door "(Access::|terrain_of\\(|[ (]Piece\\()")
foreach(file IN LISTS FILES)
  file(STRINGS "${file}" lines REGEX "${lower_floor}|${back_door}")
  if(lines)
    message(SEND_ERROR "${file} must ask through the public headers, but has: ${lines}")
  endif()
endforeach()
