extends RefCounted
## Plays a game out in time: walks, changes, and things that ease into their notches. It keeps the undo history.
## The game is ahead of what is shown by one action at most.

const Action := preload("../logic/action.gd")
const Errand := preload("errand.gd")
const Event := preload("../logic/event.gd")
const Game := preload("../logic/game.gd")
const Gesture := preload("gesture.gd")
const Moment := preload("moment.gd")
const Posture := preload("posture.gd")
const State := preload("../logic/state.gd")
const Stride := preload("stride.gd")
const CHANGE_SECONDS := 0.7
const PAUSE_SECONDS := 0.2 ## For a plate or a goal that changes nothing.
const RING_SECONDS := 0.6
const EFFORT_A_SECOND := 4.0
const STEPS_BEFORE_HURRY := 24.0 ## A longer walk takes no longer than this many steps.

enum Phase { AT_REST, HOLDING, SETTLING, STRIDING, CHANGING }


class Checkpoint:
	var state: State
	var moves: int


var game: Game
var shown: State
var moves := 0
var gesture: Gesture ## While it is held, or settles.

var _phase := Phase.AT_REST
var _elapsed := 0.0
var _duration := 0.0
var _events: Array[Event] ## Still to be shown. The first is under way.
var _due: Array[Event] ## Still to be told.
var _history: Array[Checkpoint]
var _errand: Errand
var _has_set_off := false
var _stride: Stride
var _hurry := 1.0
var _heading: Vector3
var _ring: Moment.Ring


func _init(played: Game) -> void:
	game = played
	restart()


func is_at_rest() -> bool:
	return _phase == Phase.AT_REST and _events.is_empty() and not _errand


func is_holding() -> bool:
	return _phase == Phase.HOLDING


func is_moving() -> bool:
	return _ring != null or not _due.is_empty() or not (is_at_rest() or is_holding())


func can_undo() -> bool:
	return not _history.is_empty()


func restart() -> void:
	begin_at(State.opening_of(game.tables))
	_events = game.restart()


func begin_at(state: State) -> void:
	_history.clear()
	moves = 0
	_jump_to(state)


## Takes back the last move or walk. False if there is none.
func undo() -> bool:
	finish_settling()
	cancel()
	if not can_undo():
		return false
	var checkpoint: Checkpoint = _history.pop_back()
	moves = checkpoint.moves
	_jump_to(checkpoint.state)
	return true


## False if it cannot be taken, or something else is under way.
func play(action: Action) -> bool:
	return is_at_rest() and _take(action, true)


## The walker finishes its step first.
func send(errand: Errand) -> void:
	show_ring(Posture.resting_on(game.board, game.state, errand.target), true)
	_errand = errand
	_has_set_off = false


func show_ring(at: Posture, has_way: bool) -> void:
	_ring = Moment.Ring.new()
	_ring.at = at
	_ring.has_way = has_way


## Play must be at rest.
func hold(held: Gesture) -> void:
	gesture = held
	_phase = Phase.HOLDING


func release() -> void:
	if is_holding():
		_elapsed = 0
		_begin(Phase.SETTLING, gesture.seconds_to_settle())


## Puts back what is held.
func cancel() -> void:
	if is_holding():
		gesture = null
		_phase = Phase.AT_REST


## So that a quick player's next gesture is not lost.
func finish_settling() -> void:
	if _phase == Phase.SETTLING:
		_finish_phase()
		_elapsed = 0


## Returns what has happened on screen in that time.
func advance(seconds: float) -> Array[Event]:
	if _ring:
		_ring.share += seconds / RING_SECONDS
		_ring = _ring if _ring.share < 1 else null
	_elapsed += seconds
	while not is_holding() and (_phase != Phase.AT_REST or _begin_next()) and _elapsed >= _duration:
		_elapsed -= _duration
		_finish_phase()
	if _phase == Phase.AT_REST:
		_elapsed = 0
	var due := _due
	_due = []
	return due


func moment() -> Moment:
	var now := Moment.new()
	var share := clampf(_elapsed / _duration, 0, 1) if _duration > 0 else 0.0
	now.before = shown
	now.after = shown
	now.ring = _ring
	now.quarters = game.board.view_of(shown)
	if gesture:
		gesture.shape(now, smoothstep(0, 1, share) if _phase == Phase.SETTLING else 0.0)
	elif _phase == Phase.CHANGING:
		now.after = _events[0].state
		now.share = share
		now.quarters += wrapf(game.board.view_of(now.after) - now.quarters, -2, 2) * smoothstep(0, 1, share)
	if _phase == Phase.STRIDING:
		now.postures = _stride.at(share)
		now.gait = _stride.kind
	else:
		now.postures = [Posture.resting_on(game.board, shown, shown.place)]
		now.postures[0].heading = _heading
	return now


func _jump_to(state: State) -> void:
	game.state = state
	shown = state
	gesture = null
	_phase = Phase.AT_REST
	_elapsed = 0
	_events = []
	_due = []
	_errand = null
	_hurry = 1
	_ring = null
	_heading = Vector3.ZERO


func _take(action: Action, is_undo_point: bool) -> bool:
	var checkpoint := Checkpoint.new()
	checkpoint.state = game.state
	checkpoint.moves = moves
	_events = game.play(action)
	if _events.is_empty():
		return false
	if is_undo_point:
		_history.append(checkpoint)
		_hurry = 1
	if action.kind != Action.Kind.STEP:
		moves += 1
	return true


func _take_next_step() -> bool:
	var place := _errand.next_step(game.state)
	if place == Errand.NONE or not _take(Action.step(place), not _has_set_off):
		_errand = null
		return false
	_has_set_off = true
	return true


func _begin_next() -> bool:
	_pass_arrivals()
	if _events.is_empty() and not (_errand and _take_next_step()):
		return false
	var event := _events[0]
	if event.type == &"stepped":
		var waiting := _events.filter(func(one: Event) -> bool: return one.type != &"arrived")
		var steps_left := waiting.size() + (_errand.steps_left() if _errand else 0)
		_hurry = maxf(_hurry, steps_left / STEPS_BEFORE_HURRY)
		_stride = Stride.new(game.board, shown, shown.place, event.state.place)
		_begin(Phase.STRIDING, _stride.effort / EFFORT_A_SECOND / _hurry)
		return true
	_due.append(event)
	var seconds := CHANGE_SECONDS if event.state.stances != shown.stances else PAUSE_SECONDS
	_begin(Phase.CHANGING, 0.0 if event.type == &"won" else seconds)
	return true


func _begin(phase: Phase, seconds: float) -> void:
	_phase = phase
	_duration = seconds


func _finish_phase() -> void:
	var finished := _phase
	_phase = Phase.AT_REST
	if finished == Phase.SETTLING:
		var action := gesture.action()
		gesture = null
		if not action or not _take(action, true):
			return
	elif finished == Phase.STRIDING:
		_heading = _stride.at(1)[-1].heading
	# A change is told as it begins, and a step or the player's own move as it ends.
	if finished != Phase.CHANGING:
		_due.append(_events[0])
	shown = _events[0].state
	_events.pop_front()
	_pass_arrivals()


## They take no time, and are told as soon as what brought them has been shown.
func _pass_arrivals() -> void:
	while _events and _events[0].type == &"arrived":
		_due.append(_events.pop_front())
