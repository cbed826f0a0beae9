#pragma once

#include <knightpath/board.hpp>
#include <knightpath/closed_form.hpp>
#include <knightpath/count.hpp>
#include <knightpath/distance.hpp>
#include <knightpath/error.hpp>
#include <knightpath/field.hpp>
#include <knightpath/geometry.hpp>
#include <knightpath/leaper.hpp>
#include <knightpath/map.hpp>
#include <knightpath/meet.hpp>
#include <knightpath/options.hpp>
#include <knightpath/position.hpp>
#include <knightpath/route.hpp>
#include <knightpath/routes.hpp>
#include <knightpath/version.hpp>
