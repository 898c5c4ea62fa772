#pragma once

#include "ponderguy/Object.h"

namespace sightline::ponderguy {

/// The keys that the object has, on one line.
JsonText jsonOf(const Object& object);

/// An entry of `appendObjects`.
JsonText jsonOf(Verb verb, const Object& object);

} // namespace sightline::ponderguy
