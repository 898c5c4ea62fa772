extends RefCounted
## Reads the game.json that lists a project's exported levels.

const Entry := preload("entry.gd")
const JsonFile := preload("json_file.gd")
const VERSION := 1

var name: String
var levels: Array[Entry]
var error: String ## Empty if the game can be played.


## Takes the file, or its folder.
func _init(file_or_folder: String) -> void:
	var is_folder := DirAccess.dir_exists_absolute(file_or_folder)
	var path := file_or_folder.path_join("game.json") if is_folder else file_or_folder
	var reason := _read(path)
	if reason:
		error = "%s: %s" % [path, reason]


## Returns why it cannot be played, or "".
func _read(path: String) -> String:
	if not FileAccess.file_exists(path):
		return "There is no such file. `sightline-cli export` writes it, beside a project's .glb files."
	var data := JsonFile.read(path)
	if data.is_empty():
		return "This is not a game's list of levels, or it is damaged."
	if _text_in(data, "format") == "sightline-project":
		return "This is a project. Play the folder that `sightline-cli export` writes from it."
	if _text_in(data, "format") != "sightline-game" or data.get("version") is not float:
		return "This is not a game exported from Sightline."
	if data.version > VERSION:
		return "This game has version %d, and this add-on knows only %d. Update the add-on." % [data.version, VERSION]
	var listed: Array = data.levels if data.get("levels") is Array else []
	if listed.is_empty():
		return "This game has no levels."
	name = _text_in(data, "name")
	for level: Variant in listed:
		var file := _text_in(level, "file")
		if file.is_empty():
			return "Level %d names no file." % (levels.size() + 1)
		var entry := Entry.new()
		entry.path = path.get_base_dir().path_join(file)
		entry.name = _text_in(level, "name") if _text_in(level, "name") else file.get_file().get_basename()
		entry.source = _text_in(level, "source") if _text_in(level, "source") else file
		levels.append(entry)
	return ""


static func _text_in(object: Variant, key: String) -> String:
	var data: Dictionary = object if object is Dictionary else {}
	return data[key] if data.get(key) is String else ""
