-- The peers' scenes in LÖVE. bench/peers/scene.h describes them, and what a contender prints.
--
-- LuaJIT moves everything in an array of C structs and writes the vertices straight into a mesh's
-- bytes, so a frame is one upload and one draw, with no call into LÖVE for each sprite.
-- Bullets are textured quads. Particles are plain points, which take half the time of quads.
local ffi = require "ffi"

local WIDTH, HEIGHT, RADIUS, HIT_DISTANCE, PARTICLE_PIXELS = 1920, 1080, 8, 9, 3
local count = tonumber(os.getenv "PEER_COUNT")
local are_bullets = os.getenv "PEER_KIND" == "bullets"

local function disc()
  local pixels = love.image.newImageData(2 * RADIUS, 2 * RADIUS)
  pixels:mapPixel(function(x, y)
    local depth = RADIUS - math.sqrt((x + 0.5 - RADIUS) ^ 2 + (y + 0.5 - RADIUS) ^ 2)
    return 1, depth / RADIUS, depth / RADIUS, math.min(math.max(depth, 0), 1)
  end)
  love.graphics.setDefaultFilter "nearest"
  return love.graphics.newImage(pixels)
end

local function streamed_mesh(vertices, mode)
  return love.graphics.newMesh({{"VertexPosition", "float", 2}}, vertices, mode, "stream")
end

local function scatter()
  local items = ffi.new("struct { float x, y, velocity_x, velocity_y; }[?]", count)
  local random = love.math.newRandomGenerator(1)
  for i = 0, count - 1 do
    local angle, speed = random:random() * 2 * math.pi, are_bullets and 2 or 1 + 2 * random:random()
    local item = items[i]
    item.x, item.y = random:random() * WIDTH, random:random() * HEIGHT
    item.velocity_x, item.velocity_y = speed * math.cos(angle), speed * math.sin(angle)
  end
  return items
end

-- The texture coordinates and the indices never change, so only the positions are uploaded again.
local function quads()
  local place_bytes = love.data.newByteData(count * 8 * ffi.sizeof "float")
  local index_bytes = love.data.newByteData(count * 6 * ffi.sizeof "uint32_t")
  local places = ffi.cast("float *", place_bytes:getFFIPointer())
  local indices = ffi.cast("uint32_t *", index_bytes:getFFIPointer())
  local corners, triangles = {[0] = 0, 0, 1, 0, 0, 1, 1, 1}, {[0] = 0, 1, 2, 2, 1, 3}
  for i = 0, count * 8 - 1 do places[i] = corners[i % 8] end
  for i = 0, count * 6 - 1 do indices[i] = math.floor(i / 6) * 4 + triangles[i % 6] end
  local format = {{"VertexTexCoord", "float", 2}}
  local fixed = love.graphics.newMesh(format, place_bytes, "triangles", "static")
  local mesh = streamed_mesh(count * 4, "triangles")
  mesh:attachAttribute("VertexTexCoord", fixed)
  mesh:setVertexMap(index_bytes, "uint32")
  mesh:setTexture(disc())
  return mesh, place_bytes
end

local function points()
  love.graphics.setPointSize(PARTICLE_PIXELS)
  love.graphics.setColor(0.1, 0.3, 0.8)
  love.graphics.setBlendMode "add"
  return streamed_mesh(count, "points"), love.data.newByteData(count * 2 * ffi.sizeof "float")
end

local hits = 0

local function move_bullets(items, places)
  for i = 0, count - 1 do
    local item = items[i]
    local x, y = item.x + item.velocity_x, item.y + item.velocity_y
    item.x, item.y = x, y
    if x < 0 or x > WIDTH then item.velocity_x = -item.velocity_x end
    if y < 0 or y > HEIGHT then item.velocity_y = -item.velocity_y end
    if (x - WIDTH / 2) ^ 2 + (y - HEIGHT / 2) ^ 2 < HIT_DISTANCE ^ 2 then hits = hits + 1 end
    local at, left, top, right, bottom = i * 8, x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS
    places[at], places[at + 1], places[at + 2], places[at + 3] = left, top, right, top
    places[at + 4], places[at + 5], places[at + 6], places[at + 7] = left, bottom, right, bottom
  end
end

local function move_particles(items, places)
  for i = 0, count - 1 do
    local item = items[i]
    item.x, item.y = item.x + item.velocity_x, item.y + item.velocity_y
    places[i * 2], places[i * 2 + 1] = item.x, item.y
  end
end

-- LÖVE's own loop sleeps for a millisecond in each frame.
function love.run()
  local items, move = scatter(), are_bullets and move_bullets or move_particles
  local mesh, bytes = (are_bullets and quads or points)()
  local places = ffi.cast("float *", bytes:getFFIPointer())
  return function()
    love.event.pump()
    move(items, places)
    mesh:setVertices(bytes)
    love.graphics.clear(0, 0, 0, 1, false, false)
    love.graphics.draw(mesh)
    love.graphics.present()
    io.stderr:write(("frame %.6f\n"):format(love.timer.getTime()))
  end
end

-- The usual handler would keep the window open to show the message.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
end
