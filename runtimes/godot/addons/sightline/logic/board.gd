extends RefCounted
## Looks up what the tables say about a state.

const State := preload("state.gd")
const Tables := preload("tables.gd")
const NONE := Tables.NONE
## In a route, one reaction costs more than any number of steps.
const REACTION_COST := 1 << 32

enum Answer { UNKNOWN, YES, NO }

var tables: Tables

# Conditions share their members, so answers are kept while the stances stay the same.
var _stances: PackedInt32Array
var _answers: PackedByteArray


func _init(level_tables: Tables) -> void:
	tables = level_tables
	_answers.resize(tables.forms.size())


func holds(state: State, condition: int) -> bool:
	if condition == 0:
		return true
	if state.stances != _stances:
		_stances = state.stances
		_answers.fill(Answer.UNKNOWN)
	return _holds(condition)


func is_won(state: State) -> bool:
	return state.stage == tables.stages.size()


## In quarters.
func view_of(state: State) -> int:
	return tables.views[state.stances[0]]


func stance_of(state: State, part: int) -> Tables.Stance:
	return tables.parts[part].stances[state.stances[part]]


## The part that the walker rides, or NONE.
func carrier_of(state: State) -> int:
	for carrier in tables.places[state.place].carriers:
		if holds(state, carrier[1]):
			return carrier[0]
	return NONE


## The joins from that place that can be walked now.
func exits_of(state: State, place: int) -> Array[Vector4i]:
	var exits: Array[Vector4i] = []
	for exit in tables.places[place].exits:
		if holds(state, exit.y):
			exits.append(exit)
	return exits


## Any plate, unless one is named.
func has_plate(state: State, place: int, plate := NONE) -> bool:
	return _lists(state, tables.places[place].plates, plate)


func has_goal(state: State, place: int) -> bool:
	return _lists(state, tables.places[place].goals, state.stage)


## Those that lie on the walker's place, as positions in the tables' fixtures, in order.
func fixtures_underfoot(state: State) -> PackedInt32Array:
	var found := PackedInt32Array()
	for entry in tables.places[state.place].fixtures:
		if entry[0] not in found and holds(state, entry[1]):
			found.append(entry[0])
	found.sort()
	return found


## The places on which this stage's goal lies.
func goals_of(state: State) -> PackedInt32Array:
	var goals := PackedInt32Array()
	for place in tables.stages[state.stage].goals:
		if has_goal(state, place):
			goals.append(place)
	return goals


func reacts_to_step(state: State, from: int, to: int) -> bool:
	return has_plate(state, from) or has_plate(state, to) or has_goal(state, to)


## The places from the walker's to the first of `targets` that it can reach, both included; or none. Play reacts
## least often on this way, and of such ways it is the shortest.
func route(state: State, targets: PackedInt32Array) -> PackedInt32Array:
	var way := PackedInt32Array()
	if targets.is_empty():
		return way
	var came_from := _flood(state, targets[0])
	for target in targets:
		if came_from[target] != NONE:
			way.append(target)
			while way[-1] != state.place:
				way.append(came_from[way[-1]])
			way.reverse()
			break
	return way


func _flood(state: State, until: int) -> PackedInt32Array:
	var came_from := PackedInt32Array()
	came_from.resize(tables.places.size())
	came_from.fill(NONE)
	var arrivals_by_cost: Dictionary[int, Array] = {0: [Vector2i(state.place, state.place)]}
	while came_from[until] == NONE and not arrivals_by_cost.is_empty():
		var cost: int = arrivals_by_cost.keys().min()
		var quiet: Array = arrivals_by_cost.get_or_add(cost + 1, [])
		for arrival: Vector2i in arrivals_by_cost[cost]:
			if came_from[arrival.x] != NONE:
				continue
			came_from[arrival.x] = arrival.y
			var here := tables.places[arrival.x]
			for exit in here.exits:
				if came_from[exit.x] != NONE or (exit.y != 0 and not holds(state, exit.y)):
					continue
				var there := tables.places[exit.x]
				# Calls are slow, and few places have anything to react to.
				var may_react := tables.walks_freely and (here.plates or there.plates or there.goals)
				var arrivals := quiet
				if may_react and reacts_to_step(state, arrival.x, exit.x):
					arrivals = arrivals_by_cost.get_or_add(cost + 1 + REACTION_COST, [])
				arrivals.append(Vector2i(exit.x, arrival.x))
		arrivals_by_cost.erase(cost)
		if quiet.is_empty():
			arrivals_by_cost.erase(cost + 1)
	return came_from


func _lists(state: State, entries: Array[PackedInt32Array], wanted: int) -> bool:
	for entry in entries:
		if (wanted == NONE or entry[0] == wanted) and holds(state, entry[1]):
			return true
	return false


func _holds(condition: int) -> bool:
	if _answers[condition] == Answer.UNKNOWN:
		_answers[condition] = Answer.YES if _work_out(condition) else Answer.NO
	return _answers[condition] == Answer.YES


func _work_out(condition: int) -> bool:
	var terms := tables.terms[condition]
	if tables.forms[condition] == Tables.Form.IN:
		var stance := _stances[terms[0]]
		for low in range(1, terms.size(), 2):
			if terms[low] <= stance and stance <= terms[low + 1]:
				return true
		return false
	var decisive := tables.forms[condition] == Tables.Form.ANY
	for member in terms:
		if _holds(member) == decisive:
			return decisive
	return not decisive
