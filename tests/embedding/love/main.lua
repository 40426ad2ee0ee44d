-- Run by LÖVE. The binding works, and a frame drawn round ours is untouched outside our bullets.
local ergo, ffi = require "ergo", require "ffi"
local SIDE, BULLET, REACH = 200, {60, 140}, 12

local function check_binding(world)
    world:fire{bullet = {position = {100, 100}, tag = 4, style = ergo.STYLE_BOX(1)}, count = 30}
    local ids = world:spawned()
    local events = world:step{queries = {{selection = {tag = 4}, list_capacity = 2}}}
    assert(ids.count == 30 and events.answers[0].count == 30)
    assert(events.answers[0].bullets[1].id == ids.first + 1)
    world:change({ids = ids}, {combat = {report_end = true}, cancel = true})
    assert(world:step().end_count == 30)
    local ok, message = pcall(world.spawn, world, {speed = 1e9})
    assert(not ok and message:find "speed is", message)
    ok, message = pcall(world.spawn, world, {sped = 1})
    assert(not ok and message:find 'no member "sped"', message)
    world:reset(1)
    world:clear_effects()
end

local function refuses(words, call, ...)
    local ok, message = pcall(call, ...)
    assert(not ok and message:find(words, 1, true), message or words)
end

local function check_descriptors(world)
    refuses('ergo_bullet has no member "postion"', world.fire, world, {bullet = {postion = {1, 2}}, count = 1})
    refuses('ergo_laser has no member "lenght"', world.spawn_array, world, {{laser = {lenght = 3}}})
    refuses("players must be a list", world.step, world, {players = {position = {1, 1}}})
    refuses("players has 1 items, and needs 2", world.step, world, {players = {{}}, player_count = 2})
    refuses("tiles has 3 items, and needs 4", world.tiles_set, world, {columns = 2, rows = 2, tiles = {1, 0, 1}})
    refuses("bytes has 4 items, and needs 16", world.sheet_create, world, {bytes = "RGBA", size = 16, width = 2, height = 2})
    refuses("has 1 items, and needs 2", world.spawn_array, world, {{}}, 2)
    refuses("has 3 items, and needs 9", world.snapshot_from_bytes, world, "abc", 9)
    local bullet = ergo.new("bullet", {{10, 20}, 0.25, tag = 7})
    assert(bullet.position.y == 20 and bullet.angle_turns == 0.25 and bullet.tag == 7)
    assert(ergo.new("text", {colour = {1, 0, 0}}).colour.a == 1)
    assert(ergo.new("text", {colour = {1, 0, 0, 0}}).colour.a == 0)
    local text, others = ergo.new("text", {text = ("x"):rep(100)}), {}
    ergo.version()
    collectgarbage()
    for i = 1000, 1999 do others[i] = ("y"):rep(96) .. i end
    assert(ffi.string(text.text) == ("x"):rep(100), "a kept descriptor lost its string")
    world:font_set_finder(nil, nil)
end

local function check_arrays(world)
    world:spawn_array{{position = {5, 5}}, {position = {6, 5}}, {position = {7, 5}, tag = 9}}
    world:step()
    local bullets, count = world:read_bullets(nil, 8)
    assert(count == 3 and bullets[2].tag == 9 and ffi.sizeof(bullets) == 8 * ffi.sizeof "ergo_bullet_state")
    local pattern = world:pattern_load_memory("a.spell", "param a = 1\nparam b = 2\npattern main { wait a + b }")
    local parameters, listed = world:pattern_parameters(pattern, 0)
    assert(listed == 2 and parameters[1].value == 2)
    local faults, errors = ergo.pattern_list_errors("missing.spell", nil, 4)
    assert(faults == 1 and errors[0].code == ergo.FILE)
    assert(ergo.sheet_check{bytes = "RGBA", width = 1, height = 1} == nil)
    world:reset(1)
end

-- It leaves a shader, a scissor, a blend mode and a half-filled batch in LÖVE's care.
local function frame(between)
    local g = love.graphics
    local canvas = g.newCanvas(SIDE, SIDE)
    g.setCanvas(canvas)
    g.clear(0.2, 0.3, 0.4)
    g.setShader(g.newShader "vec4 effect(vec4 c, Image t, vec2 uv, vec2 at) { return c * Texel(t, uv) * vec4(at / 200.0, 1, 1); }")
    g.setColor(1, 0.5, 0.2, 0.7)
    g.circle("fill", 120, 90, 70)
    g.print("under", 10, 10)
    g.setScissor(5, 5, 180, 100)
    g.setBlendMode "add"
    g.flushBatch()
    between()
    g.rectangle("fill", 0, 60, 150, 90)
    g.print("over", 90, 20)
    g.reset()
    return canvas:newImageData()
end

local function check_frame(world)
    world:spawn{position = BULLET, at_rest = true}
    for _ = 1, 20 do world:step() end
    local alone = frame(function() end)
    local shared = frame(function()
        world:draw{framebuffer = ergo.current_framebuffer(), width = SIDE, height = SIDE,
                   flipped = true, over_host = true, no_bloom = true}
    end)
    local changed = 0
    for y = 0, SIDE - 1 do
        for x = 0, SIDE - 1 do
            local same = table.concat({alone:getPixel(x, y)}, " ") == table.concat({shared:getPixel(x, y)}, " ")
            assert(same or (x - BULLET[1]) ^ 2 + (y - BULLET[2]) ^ 2 < REACH ^ 2, ("pixel %d, %d differs"):format(x, y))
            changed = changed + (same and 0 or 1)
        end
    end
    assert(changed > 100, "the bullet was not drawn")
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

function love.load()
    local world = ergo.world_create{gl_loader = ergo.sdl_loader(), field_size = {SIDE, SIDE}, no_grid = true}
    check_binding(world)
    check_descriptors(world)
    check_arrays(world)
    check_frame(world)
    print("LÖVE passed on " .. ffi.string(world:info().driver))
    world:destroy()
    love.event.quit()
end
