extends RefCounted
## A level's compiled rules, with types. JSON has only floats, so every index is converted here, once.

const LAYOUT := 2
const VERSION := 1
const NONE := -1
const SIDES: Dictionary[String, Vector3i] = {
	"-x": Vector3i.LEFT, "+x": Vector3i.RIGHT, "-y": Vector3i.DOWN,
	"+y": Vector3i.UP, "-z": Vector3i.FORWARD, "+z": Vector3i.BACK,
}

enum Form { IN, ALL, ANY }


class Stance:
	var at: Vector3i
	var offset: Vector3i
	var turn: int
	var absent: bool
	var locked: bool
	var paint: String
	var notches: Array[PackedInt32Array] ## Stance, direction, condition, number.
	var apart: int


class Part:
	var id: String
	var stances: Array[Stance]


class Place:
	var at: Vector3i
	var up: Vector3i
	var stands: Array ## Condition and, on a slope, posture.
	var plates: Array[PackedInt32Array] ## Plate, condition.
	var goals: Array[PackedInt32Array] ## Stage, condition.
	var fixtures: Array[PackedInt32Array] ## Fixture, condition.
	var carriers: Array[PackedInt32Array] ## Part, condition.
	var rides: Array[PackedInt32Array] ## Notch number, place, condition, apart.
	var bars: PackedInt32Array
	var carried: Array[PackedInt32Array] ## Part, from, to, place.
	var exits: Array[Vector4i] ## Place, condition, path, and 1 if that is walked backward.


class Plate:
	var id: String
	var present: int
	var covered: int
	var then: Array[PackedInt32Array]
	var comes_up: bool
	var release: Array[PackedInt32Array]


class Fixture:
	var id: String
	var kind: String
	var values: Dictionary


class Stage:
	var then: Array[PackedInt32Array]
	var goals: PackedInt32Array ## The places on which its goal may lie.


var fingerprint: String ## Differs whenever the rest does.
var walks_freely: bool
var views: PackedInt32Array
var parts: Array[Part]
var forms: Array[Form] ## One for each condition.
var terms: Array[PackedInt32Array] ## What follows each condition's form.
var trains: Array[Array] ## Of Vector2i: part, direction.
var places: Array[Place]
var paths: Array
var plates: Array[Plate]
var fixtures: Array[Fixture] ## Those that are no plate, door or prop.
var stages: Array[Stage]

var _parts_by_id: Dictionary[String, int]
var _places_by_side: Dictionary[Array, int]


## Why the node `level` with these extras cannot be played, or "" if it can.
static func error_in(extras: Dictionary) -> String:
	if extras.get("kind") != "level" or not extras.has("layout"):
		return "This is not a level exported from Sightline."
	var newer := "This level has %s %d, and this add-on knows only %d. Update the add-on."
	if extras.layout > LAYOUT:
		return newer % ["layout", extras.layout, LAYOUT]
	if extras.layout < LAYOUT or not extras.has("tables"):
		return "This export has layout %d and holds no rules. Export it with --playable." % extras.layout
	if extras.tables.version > VERSION:
		return newer % ["tables of version", extras.tables.version, VERSION]
	return ""


static func cell_of(numbers: Variant) -> Vector3i:
	var whole: PackedInt32Array = numbers
	return Vector3i(whole[0], whole[1], whole[2])


## Takes the extras of the node `level`, in which `error_in` has found nothing.
func _init(extras: Dictionary) -> void:
	var data: Dictionary = extras.tables
	fingerprint = data.get("fingerprint", "")
	walks_freely = data.walking == "free"
	views = data.views
	paths = data.paths
	for part: Dictionary in data.parts:
		_add_part(part)
	for condition: Array in data.conditions:
		forms.append(Form.IN if condition[0] == "in" else Form.ALL if condition[0] == "all" else Form.ANY)
		terms.append(PackedInt32Array(condition.slice(1)))
	for train: Array in data.trains:
		trains.append(_rows(train).map(func(row: PackedInt32Array) -> Vector2i: return Vector2i(row[0], row[1])))
	for plate: Dictionary in data.plates:
		_add_plate(plate)
	for fixture: Dictionary in data.get("fixtures", []):
		_add_fixture(fixture)
	for stage: Dictionary in data.stages:
		stages.append(Stage.new())
		stages[-1].then = _rows(stage.get("then"))
	for place: Dictionary in data.places:
		_add_place(place)
	for join: PackedInt32Array in data.joins:
		places[join[0]].exits.append(Vector4i(join[1], join[2], join[3], 0))
		places[join[1]].exits.append(Vector4i(join[0], join[2], join[3], 1))


## NONE for a piece that never changes.
func part_of(id: String) -> int:
	return _parts_by_id.get(id, NONE)


## NONE if the walker can never be there.
func place_of(cell: Vector3i, up: Vector3i) -> int:
	return _places_by_side.get([cell, up], NONE)


func _add_part(data: Dictionary) -> void:
	var part := Part.new()
	if data.has("id"):
		part.id = data.id
		_parts_by_id[part.id] = parts.size()
	for entry: Dictionary in data.stances:
		var stance := Stance.new()
		stance.at = cell_of(entry.at)
		stance.offset = cell_of(entry.get("offset", [0, 0, 0]))
		stance.turn = entry.get("turn", 0)
		stance.absent = entry.get("absent", false)
		stance.locked = entry.get("locked", false)
		stance.paint = entry.get("paint", "")
		stance.notches = _rows(entry.get("notches"))
		stance.apart = entry.get("apart", 0)
		part.stances.append(stance)
	parts.append(part)


func _add_plate(data: Dictionary) -> void:
	var plate := Plate.new()
	plate.id = data.id
	plate.present = data.present
	plate.covered = data.covered
	plate.then = _rows(data.get("then"))
	plate.comes_up = data.has("release")
	plate.release = _rows(data.get("release"))
	plates.append(plate)


func _add_fixture(data: Dictionary) -> void:
	var fixture := Fixture.new()
	var values: Dictionary = data.get("values", {})
	fixture.id = data.id
	fixture.kind = data.kind
	fixture.values = values.duplicate()
	fixture.values.make_read_only() # Every listener is given this one.
	fixtures.append(fixture)


func _add_place(data: Dictionary) -> void:
	var place := Place.new()
	place.at = cell_of(data.at)
	place.up = SIDES[data.get("up", "+y")]
	place.stands = data.get("stands", [[0]])
	place.plates = _rows(data.get("plates"))
	place.goals = _rows(data.get("goals"))
	place.fixtures = _rows(data.get("fixtures"))
	place.carriers = _rows(data.get("carriers"))
	place.rides = _rows(data.get("rides"))
	place.bars = data.get("bars", [])
	place.carried = _rows(data.get("carried"))
	for goal in place.goals:
		stages[goal[0]].goals.append(places.size())
	_places_by_side[[place.at, place.up]] = places.size()
	places.append(place)


static func _rows(list: Variant) -> Array[PackedInt32Array]:
	var rows: Array[PackedInt32Array] = []
	if list != null:
		for row: PackedInt32Array in list:
			rows.append(row)
	return rows
