extends RefCounted
## Reads and writes a file that holds one JSON object, and logs no error.


## Empty if the file is missing or damaged.
static func read(path: String) -> Dictionary:
	var file := FileAccess.open(path, FileAccess.READ)
	var json := JSON.new()
	return json.data if file and json.parse(file.get_as_text()) == OK and json.data is Dictionary else {}


## By way of a second file, so that a crash leaves the old one whole. False if it could not be written.
static func write(path: String, data: Dictionary) -> bool:
	var draft := path + ".new"
	if not DirAccess.dir_exists_absolute(path.get_base_dir()):
		DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if not file or not file.store_string(JSON.stringify(data)):
		return false
	file.close()
	return DirAccess.rename_absolute(draft, path) == OK
