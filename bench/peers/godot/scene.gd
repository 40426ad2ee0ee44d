# The peers' scenes in Godot 3. bench/peers/scene.h describes them, and what a contender prints.
#
# Both kinds are GPU particles, which is Godot's fastest way to move many sprites. So its bullets
# hit nothing: the others test each one against a player.
extends Particles2D

const FIELD = Vector2(1920, 1080)
var are_bullets = OS.get_environment("PEER_KIND") == "bullets"


func disc(size):
	var pixels = Image.new()
	var radius = size / 2.0
	pixels.create(size, size, false, Image.FORMAT_RGBA8)
	pixels.lock()
	for y in size:
		for x in size:
			var depth = radius - Vector2(x + 0.5, y + 0.5).distance_to(Vector2(radius, radius))
			var colour = Color(1, depth / radius, depth / radius) if are_bullets else Color(0.1, 0.3, 0.8)
			colour.a = clamp(depth, 0, 1)
			pixels.set_pixel(x, y, colour)
	pixels.unlock()
	var made = ImageTexture.new()
	made.create_from_image(pixels, 0)  # unfiltered
	return made


func add_glow():
	var glow = WorldEnvironment.new()
	glow.environment = Environment.new()
	glow.environment.background_mode = Environment.BG_CANVAS
	glow.environment.glow_enabled = true
	glow.environment.glow_hdr_threshold = 0.3
	glow.environment.glow_blend_mode = Environment.GLOW_BLEND_MODE_ADDITIVE
	add_child(glow)


func _ready():
	amount = int(OS.get_environment("PEER_COUNT"))
	lifetime = 600
	explosiveness = 1
	visibility_rect = Rect2(Vector2(), FIELD)
	texture = disc(16 if are_bullets else 3)
	process_material = ShaderMaterial.new()
	process_material.shader = load("res://flight.shader")
	process_material.set_shader_param("field", FIELD)
	process_material.set_shader_param("are_bullets", are_bullets)
	material = CanvasItemMaterial.new()
	material.light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED
	if not are_bullets:
		material.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	if OS.get_environment("PEER_BLOOM") == "1":
		add_glow()
	else:
		get_viewport().usage = Viewport.USAGE_2D_NO_SAMPLING


# It is called before a frame is drawn, so the first call ends none.
func _process(_delta):
	if Engine.get_frames_drawn() > 0:
		printerr("frame %.6f" % (OS.get_ticks_usec() / 1e6))
