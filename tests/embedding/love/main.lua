-- Run by LÖVE. The binding works, and a frame drawn round ours is untouched outside our bullets.
local ergo = require "ergo"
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
    check_frame(world)
    print("LÖVE passed on " .. require("ffi").string(world:info().driver))
    world:destroy()
    love.event.quit()
end
