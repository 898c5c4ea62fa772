extends RefCounted
## Finds the fixtures that the walker comes to stand on. They change no state.

const Board := preload("board.gd")
const Event := preload("event.gd")
const State := preload("state.gd")


## One for each fixture that is underfoot now, and was not before. At the opening there is no before.
static func in_state(board: Board, state: State, before: State = null) -> Array[Event]:
	var events: Array[Event] = []
	for index in board.fixtures_underfoot(state):
		if not before or index not in board.fixtures_underfoot(before):
			var fixture := board.tables.fixtures[index]
			events.append(Event.new(&"arrived", [fixture.id, fixture.kind, fixture.values], state))
	return events


## Follows each event with the arrivals that it brings.
static func among(board: Board, before: State, events: Array[Event]) -> Array[Event]:
	if board.tables.fixtures.is_empty():
		return events
	var all: Array[Event] = []
	for event in events:
		all.append(event)
		all.append_array(in_state(board, event.state, before))
		before = event.state
	return all
