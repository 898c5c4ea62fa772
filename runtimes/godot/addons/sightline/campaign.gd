@icon("sprites/flag.svg")
class_name SightlineCampaign
extends Node
## Plays the levels of an exported project in a [SightlineLevel], and saves the player's progress. It draws nothing.

## That level has been loaded, and has its saved state if there was one.
signal opened(index: int)

const Entry := preload("campaign/entry.gd")
const GameFile := preload("campaign/game_file.gd")
const Level := preload("level.gd")
const Progress := preload("campaign/progress.gd")
const NONE := Progress.NONE

## The node in which the levels are played.
@export var level: Level
## If it is empty, the progress goes to a file under user://sightline that is named after the game.
@export var progress_path := ""

var title: String
## In order. Each has a [code]name[/code], a [code]path[/code] and a [code]source[/code].
var levels: Array[Entry]
## The level that was last opened, even if it failed to load; or NONE.
var current := NONE
## Why the last game or level could not be loaded, or "".
var error: String

var _progress: Progress
var _broken: Dictionary[int, bool] ## These cannot be won, so they must not bar the way.
var _followed: Level.Game ## The current level's. The node may have been given another since.
var _opening: PackedInt32Array
var _is_unsaved := false


func _notification(what: int) -> void:
	if what in [NOTIFICATION_EXIT_TREE, NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_WM_CLOSE_REQUEST]:
		_keep()


func _process(_delta: float) -> void:
	# Not at each step of a walk.
	if _is_unsaved and _is_following() and (level.is_at_rest() or level.game.is_won()):
		_keep()


## Reads a game.json, or the one in a folder, and the progress. If it cannot, [member error] says why, and nothing
## changes.
func load_game(path: String) -> bool:
	var file := GameFile.new(path)
	error = file.error
	if error:
		return false
	_keep()
	_followed = null
	_broken.clear()
	current = NONE
	title = file.name
	levels = file.levels
	# Names that differ may make the same name for a file.
	var usual := "user://sightline/%s-%s.json" % [title.left(40).validate_filename(), title.md5_text().left(8)]
	_progress = Progress.new(progress_path if progress_path else usual, levels)
	return true


## Plays that level, whether or not it is locked. If it cannot, [member error] says why, and the level before plays on.
func open(index: int) -> bool:
	if not level or not _is_level(index):
		error = "The game has no level %d." % index if level else "Set the campaign's Level first."
		return false
	_keep()
	current = index
	if not level.load_file(levels[index].path):
		error = level.error
		_broken[index] = true
		return false
	error = ""
	_broken.erase(index)
	_follow(index)
	opened.emit(index)
	return true


## The level to go on with as the game starts, or NONE if it has been played to its end.
func onward() -> int:
	_catch_up()
	return _progress.onward() if _progress else NONE


func is_won(index: int) -> bool:
	_catch_up()
	return _is_level(index) and _progress.is_won(index)


func has_failed(index: int) -> bool:
	return _broken.has(index)


## Whether a menu should offer it: it is the first or in play, or it or the one before is won or has failed to load.
func is_unlocked(index: int) -> bool:
	return _is_level(index) and (index in [0, _progress.latest] or _is_passed(index) or _is_passed(index - 1))


## The level that a field of the type "level" names, or NONE.
func index_of(source: String) -> int:
	return levels.find_custom(func(entry: Entry) -> bool: return entry.source == source)


## False while the progress cannot be written. Play goes on without it.
func is_saved() -> bool:
	return _progress != null and _progress.is_stored


## Forgets all progress. Open a level next.
func start_over() -> void:
	_followed = null
	_broken.clear()
	if _progress:
		_progress.forget()


func _is_level(index: int) -> bool:
	return index >= 0 and index < levels.size()


func _is_passed(index: int) -> bool:
	return is_won(index) or has_failed(index)


func _is_following() -> bool:
	return _followed != null and is_instance_valid(level) and level.game == _followed


func _follow(index: int) -> void:
	_opening = level.game.state.key()
	if index == _progress.latest and _progress.saved:
		level.restore(_progress.saved) # A level that has been edited since refuses it, and begins anew.
	_followed = level.game
	if not level.won.is_connected(_keep):
		level.won.connect(_keep)
		level.moved.connect(_note_change.unbind(1))
		level.stepped.connect(_note_change.unbind(2))
		level.restored.connect(_note_change)
	_note(index)


func _note_change() -> void:
	_is_unsaved = true


## A game's own listener may ask about a win before this node has heard of it.
func _catch_up() -> void:
	if _is_unsaved:
		_keep()


func _keep() -> void:
	if _is_following():
		_note(_progress.latest)


func _note(index: int) -> void:
	var game := level.game
	# A level that has not been touched opens again, with all that happens as it does.
	var is_untouched := level.moves == 0 and game.state.key() == _opening
	_progress.note(index, {} if is_untouched or game.is_won() else level.save(), game.is_won())
	_is_unsaved = false
