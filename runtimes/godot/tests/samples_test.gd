extends "suite.gd"
## Wins the samples of both rule sets by input events.


func test_every_sample_by_mouse() -> void:
	var samples := Array(DirAccess.get_files_at(path_of(""))).filter(
		func(file: String) -> bool: return file.ends_with(".glb") and file[0].is_valid_int())
	expect(samples.size() >= 17, "all samples to be there")
	for file: String in samples:
		open(file.get_basename())
		await expect_win(file.get_basename())


func test_by_touch() -> void:
	for sample: String in ["3-the-swing", "11-the-ferry", "16-the-other-side"]:
		open(sample)
		player.pointer.is_finger = true
		await expect_win(sample)


func test_in_reflections() -> void:
	for sample: String in ["6-two-mirrors", "17-through-the-glass"]:
		open(sample)
		player.prefers_reflections = true
		await expect_win(sample)
		expect(player.reflections_used > 0, "a reflection to be used in " + sample)


func test_through_the_importer() -> void:
	for sample: String in ["6-two-mirrors", "8-the-observatory", "12-two-seals", "14-the-mill"]:
		open_imported(sample)
		await expect_win(sample)


func test_on_a_node_that_is_moved_turned_and_scaled() -> void:
	open("17-through-the-glass")
	level.transform = Transform3D(Basis(Vector3(1, 2, 3).normalized(), 1).scaled(Vector3.ONE * 3), Vector3(40, -7, 9))
	await expect_win("17-through-the-glass")


func test_on_an_upright_screen() -> void:
	open("15-over-the-edge")
	get_window().size = Vector2i(400, 800)
	await expect_win("15-over-the-edge")


func test_the_demo() -> void:
	use((load("res://demo/demo.tscn") as PackedScene).instantiate())
	expect_equal(level.error, "", "the demo's error")
	await expect_win("17-through-the-glass")
