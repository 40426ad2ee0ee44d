-- Run by LÖVE. Times calls through ergo.lua, beside the same calls made straight to the library.
local ergo = require "ergo"
local C = ergo.C
local CALLS, ROUNDS, ENEMIES = 20000, 7, 400

local function median_microseconds(world, calls, call)
    local times = {}
    for round = 1, ROUNDS do
        world:reset(1)
        local start = love.timer.getTime()
        for i = 1, calls do call(i) end
        times[round] = (love.timer.getTime() - start) / calls * 1e6
    end
    table.sort(times)
    return times[(ROUNDS + 1) / 2]
end

local function enemies()
    local list = {}
    for i = 1, ENEMIES do list[i] = {id = i, position = {i, 50}, radius = 8} end
    return list
end

-- A function's name, the kind of its descriptor, how many calls to time, and a new table for one.
local cases = {
    {"spawn", "bullet", CALLS, function(i) return {position = {i % 900, 50}, angle_turns = 0.25, speed = 2} end},
    {"fire", "volley", CALLS / 10, function(i) return {bullet = {position = {i % 900, 50}, speed = 2}, count = 10} end},
    {"world_step", "step_desc", 50, function() return {players = {{position = {9, 9}, radius = 3}}, enemies = enemies()} end},
}

function love.load()
    local world = ergo.world_create{gl_loader = ergo.sdl_loader(), no_drawing = true}
    print("microseconds for a call       straight   kept descriptor   new table")
    for _, case in ipairs(cases) do
        local name, kind, calls, make = unpack(case)
        local kept, wrapped, straight = ergo.new(kind, make(1)), ergo[name], C["ergo_" .. name]
        print(("%-28s %9.2f %17.2f %11.2f"):format(name,
            median_microseconds(world, calls, function() straight(world, kept) end),
            median_microseconds(world, calls, function() wrapped(world, kept) end),
            median_microseconds(world, calls, function(i) wrapped(world, make(i)) end)))
    end
    world:destroy()
    love.event.quit()
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end
