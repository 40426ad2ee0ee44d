-- A whole game in LÖVE: steer with the mouse, and click to turn the bullets near you into gold.
-- LÖVE draws the sky, the ship and the text, and libergo the bullets between them. Esc quits.
local ergo = require "ergo"

local LANTERN = [[
pattern main {
    for turn in 0..200 {
        fire petal, ring: 14, angle: 60 * sin(9 * turn), speed: 2, colour: magenta + turn % 2
        if turn % 10 == 0 { fire orb, fan: 7, spread: 70, speed: 2.6, colour: cyan }
        wait 12
    }
}]]
local WIDTH, HEIGHT, REACH, CHARGE_TICKS = 960, 540, 170, 180

local world, stars
local ship, score, best, charge, owed = {WIDTH / 2, HEIGHT - 80}, 0, 0, CHARGE_TICKS, 0

function love.load()
    world = ergo.world_create{gl_loader = ergo.sdl_loader(), field_size = {WIDTH, HEIGHT}, no_grid = true}
    local pattern = world:pattern_load_memory("lantern.spell", LANTERN, #LANTERN)
    world:emitter_start{pattern = pattern, position = {WIDTH / 2, 170}, loop = true}
    stars = {}
    for i = 1, 200 do stars[i] = {love.math.random(WIDTH), love.math.random(HEIGHT)} end
end

local function tick()
    local events = world:step{players = {{position = ship, radius = 3, magnet_radius = 2 * REACH}}}
    score = score + events.players[0].pickup_value
    best, charge = math.max(best, score), math.min(charge + 1, CHARGE_TICKS)
    if events.hit_count > 0 then
        world:burst(ergo.burst_preset(ergo.BURST_PLAYER_DEATH, ship, 1, events.tick))
        world:cancel_side(ergo.HOSTILE)
        score = 0
    end
end

function love.update(seconds)
    owed = math.min(owed + seconds * ergo.TICKS_PER_SECOND, 8)
    while owed >= 1 do
        tick()
        owed = owed - 1
    end
end

function love.mousemoved(x, y) ship = {x, y} end

function love.mousepressed()
    if charge < CHARGE_TICKS then return end
    charge = 0
    world:change({position = ship, radius = REACH},
                 {to_pickups = true, style = ergo.STYLE_STAR, colour = ergo.COLOUR_YELLOW, damage = 10})
    world:change(nil, {time_scale = 0.3, for_ticks = 90})
end

function love.keypressed(key)
    if key == "escape" then love.event.quit() end
end

function love.draw()
    local g = love.graphics
    g.clear(0.03, 0.04, 0.11)
    g.setColor(0.5, 0.6, 0.9)
    g.points(stars)
    g.setColor(0.07, 0.09, 0.2)
    g.polygon("fill", 0, HEIGHT, 0, 430, 180, 370, 400, 460, 640, 390, WIDTH, 450, WIDTH, HEIGHT)

    g.flushBatch() -- LÖVE must have drawn all that goes underneath
    local width, height = g.getPixelDimensions()
    world:draw{width = width, height = height, lag = 1 - owed, over_host = true}

    g.setColor(1, 0.85, 0.4, 0.1 + 0.4 * math.floor(charge / CHARGE_TICKS))
    g.circle("line", ship[1], ship[2], REACH * charge / CHARGE_TICKS)
    g.setColor(1, 1, 1)
    g.circle("fill", ship[1], ship[2], 5)
    g.print(("GOLD %d    BEST %d"):format(score, best), 16, 12)
end

function love.quit() world:destroy() end
