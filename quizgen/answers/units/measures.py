"""The exact size and dimension of a unit's name. Only this module uses Pint, and only to look up one word."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from quizgen.core.limits import UNIT_LETTERS


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Pint knows a thousand names, and with its prefixes most short words are among them: "as", "at", "pin".
# Only these are taken to be surely meant as units.
_METRIC = _names(
    "meter second ampere candela gram mole kelvin radian bit byte baud metric_ton liter hertz newton joule "
    "watt_hour electron_volt calorie watt volt_ampere pascal bar torr meter_Hg molar becquerel gray sievert "
    "lumen lux coulomb ampere_hour volt ohm siemens farad weber henry tesla parsec dalton"
)
_UNPREFIXED = _names(
    "turn degree arcminute arcsecond steradian angstrom micron light_year astronomical_unit nautical_mile "
    "unified_atomic_mass_unit minute hour day week month year degree_Celsius degree_Fahrenheit hectare acre "
    "cubic_centimeter revolutions_per_minute knot mile_per_hour kilometer_per_hour meter_per_second dyne "
    "erg british_thermal_unit horsepower standard_atmosphere pound_force_per_square_inch inch foot yard "
    "mile ounce pound stone ton force_pound force_kilogram foot_pound fluid_ounce pint quart gallon decibel"
)
_PREFIXES = _names("femto pico nano micro milli centi deci hecto kilo mega giga tera kibi mebi gibi tebi")
# Their size depends on the country or the convention: a year may have 365 days, and a kilobyte 1,024 bytes.
_VARYING = _names(
    "month year calorie british_thermal_unit horsepower ton fluid_ounce pint quart gallon byte bit"
)
_LOGARITHMIC = ("decibel", "decade", "octave", "neper")


@dataclass(frozen=True)
class Measure:
    """A unit, as `size` times π to the power `turns`, times a product of Pint's root units."""

    size: Fraction = Fraction(1)
    turns: int = 0
    dimension: tuple[tuple[str, int], ...] = ()  # root units with their powers; the radian is one
    zero: Fraction | None = None  # for a scale of temperature, where it starts, in kelvins
    rare: frozenset[str] = frozenset()  # the units in it that people seldom mean
    varying: frozenset[str] = frozenset()

    def times(self, other: "Measure") -> "Measure":
        """In a product, a degree is a difference in temperature."""
        powers = Counter(dict(self.dimension))
        powers.update(dict(other.dimension))
        dimension = tuple(sorted((root, power) for root, power in powers.items() if power))
        size, turns = self.size * other.size, self.turns + other.turns
        return Measure(size, turns, dimension, None, self.rare | other.rare, self.varying | other.varying)

    def to_power(self, power: int) -> "Measure":
        if power == 1:
            return self
        dimension = tuple((root, own * power) for root, own in self.dimension)
        return replace(self, size=self.size**power, turns=self.turns * power, dimension=dimension, zero=None)

    @property
    def without_angles(self) -> tuple[tuple[str, int], ...]:
        return tuple(each for each in self.dimension if each[0] != "radian")


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


@lru_cache(maxsize=4096)
def named(word: str) -> Measure | None:
    """What Pint takes the word for, a usual unit before a rare one. Δ marks a difference in temperature."""
    if len(word) > UNIT_LETTERS:
        return None
    if word.startswith("Δ"):
        scale = named(word[1:])
        return replace(scale, zero=None) if scale and scale.zero is not None else None
    # `parse_unit_name` only strips prefixes and a plural s. It evaluates nothing.
    found = sorted(_registry().parse_unit_name(word), key=lambda each: (_is_rare(*each[:2]), len(each[0])))
    return _measure(*found[0][:2]) if found else None


def _is_rare(prefix: str, name: str) -> bool:
    return not (name in _METRIC and prefix in _PREFIXES if prefix else name in _METRIC | _UNPREFIXED)


def _measure(prefix: str, name: str) -> Measure | None:
    """None for the Gaussian units, which have no exact size."""
    name = "tesla" if (is_gauss := name == "gauss") else name
    size, dimension = (Fraction(1), {name: 1}) if name.startswith(_LOGARITHMIC) else _in_root_units(name)
    if isinstance(size, float) or any(power % 1 for power in dimension.values()):
        return None
    size *= _in_root_units(prefix + "candela")[0] / Fraction(10_000 if is_gauss else 1)
    pi = _in_root_units("pi")[0]
    turns = min(
        range(-2, 3), key=lambda power: sum(map(int.bit_length, (size / pi**power).as_integer_ratio()))
    )
    is_scale = dimension == {"kelvin": 1} and not name.startswith("delta_")
    return Measure(
        size=size / pi**turns,
        turns=turns,
        dimension=tuple(sorted((root, int(power)) for root, power in dimension.items())),
        zero=Fraction(_registry().convert(Fraction(0), name, "kelvin")) if is_scale else None,
        rare=frozenset([prefix + name] if is_gauss or _is_rare(prefix, name) else []),
        varying=frozenset([prefix + name] if name in _VARYING and (prefix or name[0] != "b") else []),
    )


def _in_root_units(name: str) -> tuple[Any, dict[str, Any]]:
    """`name` is one of Pint's own."""
    from pint.util import to_units_container

    registry = _registry()
    size, unit = registry.get_root_units(registry.UnitsContainer({name: 1}), check_nonmult=False)
    return size, dict(to_units_container(unit))
