class_name SightlineGame
extends RefCounted
## One play of a level. It draws nothing, and takes no time.

const Action := preload("action.gd")
const Arrivals := preload("arrivals.gd")
const Board := preload("board.gd")
const Event := preload("event.gd")
const Hold := preload("hold.gd")
const Reaction := preload("reaction.gd")
const State := preload("state.gd")
const Tables := preload("tables.gd")

var tables: Tables
var board: Board
## May be set to any state that a game of the same tables has been in.
var state: State

# Where the drags that were last listed end, so that playing one needs no second search.
var _listed_in: State
var _listed_ends: Dictionary[Array, State]


func _init(level_tables: Tables) -> void:
	tables = level_tables
	board = Board.new(tables)
	restart()


func is_won() -> bool:
	return board.is_won(state)


## Returns what the walker stands on at the opening, and how play reacted.
func restart() -> Array[Event]:
	state = State.opening_of(tables)
	var events := Arrivals.in_state(board, state)
	events.append_array(Arrivals.among(board, state, Reaction.new(board, state).events))
	return _follow(events)


## Every step, turn of the view and drag that can be made now. No two lead to the same state before play reacts.
func actions() -> Array[Action]:
	var found: Array[Action] = []
	if is_won():
		return found
	_listed_in = state
	_listed_ends.clear()
	for place in _steps():
		found.append(Action.step(place))
	for turn in tables.views:
		if turn != board.view_of(state):
			found.append(Action.view(turn))
	for train in tables.trains:
		for member: Vector2i in train:
			var hold := Hold.of(board, state, member.x)
			if hold:
				for end in hold.ends():
					found.append(hold.action_for(end))
					_listed_ends[_key_of(found[-1])] = end.state
				break # Whichever member is held, the train can reach the same states.
	return found


## Returns all that happened, in order, or nothing if the action cannot be taken.
func play(action: Action) -> Array[Event]:
	var acted: State = null if is_won() else _state_after(action)
	if not acted:
		return []
	var is_step := action.kind == Action.Kind.STEP
	var events: Array[Event] = [
		Event.new(&"stepped", [state.place, action.to], acted) if is_step else Event.new(&"moved", [action], acted)
	]
	if not is_step or board.reacts_to_step(state, state.place, action.to):
		events.append_array(Reaction.new(board, acted).events)
	return _follow(Arrivals.among(board, state, events))


## Plain values, fit for JSON.
func save() -> Dictionary:
	return state.to_data().merged({"fingerprint": tables.fingerprint})


## False, with nothing changed, if that was not saved from this level.
func restore(saved: Dictionary) -> bool:
	if str(saved.get("fingerprint", "")) != tables.fingerprint:
		return false
	var restored := State.from_data(tables, saved)
	if restored:
		state = restored
	return restored != null


func _steps() -> PackedInt32Array:
	var places := PackedInt32Array()
	if tables.walks_freely:
		for exit in board.exits_of(state, state.place):
			if exit.x not in places:
				places.append(exit.x)
	return places


## Before play reacts. Null if the action cannot be taken.
func _state_after(action: Action) -> State:
	if action.kind == Action.Kind.STEP:
		return state.with_place(action.to) if action.to in _steps() else null
	if action.kind == Action.Kind.VIEW:
		var stance := tables.views.find(action.turn)
		return state.with_stance(0, stance) if stance >= 0 and stance != state.stances[0] else null
	var listed: State = _listed_ends.get(_key_of(action)) if state == _listed_in else null
	if listed:
		return listed
	var hold := Hold.of(board, state, tables.part_of(action.id))
	var end := hold.end_of(action) if hold else null
	return end.state if end else null


static func _key_of(drag: Action) -> Array:
	return [drag.id, drag.offset, drag.turn, drag.notches]


func _follow(events: Array[Event]) -> Array[Event]:
	if not events.is_empty():
		state = events[-1].state
	return events
