extends RefCounted
## How far the player has come in a game, kept in a file. Levels are counted from 0.

const Entry := preload("entry.gd")
const JsonFile := preload("json_file.gd")
const NONE := -1
## By which a level of an earlier export is known, the surest first. A name counts for more than a source, since files
## are renumbered when their order changes.
const CLUES: Array[Array] = [["source", "name"], ["name"], ["source"]]

var latest := NONE ## The level in play.
var saved: Dictionary ## Its state. Empty at its opening, and once it is over.
var is_stored := true ## False while the file cannot be written.

var _path: String
var _records: Array[Dictionary] ## One for each level: `source`, `name` and `won`.
var _absent: Array[Dictionary] ## Wins of levels that this export lacks. A later one may have them again.
var _is_over := false ## Whether the latest play was won.


func _init(path: String, levels: Array[Entry]) -> void:
	_path = path
	for level in levels:
		_records.append({"source": level.source, "name": level.name, "won": false})
	_read()
	# At once, so that a level which is renamed in this export is still known after another.
	_write()


func is_won(index: int) -> bool:
	return _records[index].won


## The level to go on with, or NONE if the game is over.
func onward() -> int:
	if latest != NONE and not _is_over:
		return latest
	if latest != NONE and latest + 1 < _records.size():
		return latest + 1
	return _records.find_custom(func(record: Dictionary) -> bool: return not record.won)


## Makes that the level in play.
func note(index: int, state: Dictionary, is_over: bool) -> void:
	if index == latest and state == saved and is_over == _is_over:
		return
	latest = index
	saved = state
	_is_over = is_over
	_records[index].won = is_won(index) or is_over
	_write()


func forget() -> void:
	for record in _records:
		record.won = false
	_absent.clear()
	latest = NONE
	saved = {}
	_write()


func _read() -> void:
	var stored: Variant = JsonFile.read(_path).get("levels")
	var earlier: Array = stored if stored is Array else []
	earlier = earlier.filter(_is_record)
	var unknown := range(_records.size())
	for clue in CLUES:
		var candidates := _grouped(earlier, range(earlier.size()), clue)
		var groups := _grouped(_records, unknown, clue)
		for key in groups:
			var alike := groups[key]
			var found: Array = candidates.get(key, [])
			# A clue that fits several tells nothing, unless a project lists the very same level twice.
			if clue != CLUES[0] and (alike.size() > 1 or found.size() > 1):
				continue
			for pair in mini(alike.size(), found.size()):
				var index: int = alike[pair]
				var record: Dictionary = earlier[found[pair]]
				_adopt(index, record)
				unknown.erase(index)
				earlier[found[pair]] = null
		earlier = earlier.filter(_is_record)
	for record: Dictionary in earlier:
		if record.won:
			_absent.append({"source": record.source, "name": record.name, "won": true})


func _adopt(index: int, record: Dictionary) -> void:
	_records[index].won = record.won
	if record.get("play") is Dictionary:
		latest = index
		saved = record.play
		_is_over = record.get("over") is bool and record.over


func _write() -> void:
	var records := _records + _absent
	if latest != NONE:
		records[latest] = _records[latest].merged({"play": saved, "over": _is_over})
	is_stored = JsonFile.write(_path, {"levels": records})


static func _is_record(value: Variant) -> bool:
	var record: Dictionary = value if value is Dictionary else {}
	return record.get("source") is String and record.get("name") is String and record.get("won") is bool


## Those positions in `records`, by what the records have under the clue's keys.
static func _grouped(records: Array, positions: Array, clue: Array) -> Dictionary[Array, Array]:
	var groups: Dictionary[Array, Array] = {}
	for position: int in positions:
		var record: Dictionary = records[position]
		var group: Array = groups.get_or_add(clue.map(func(key: String) -> String: return record[key]), [])
		group.append(position)
	return groups
