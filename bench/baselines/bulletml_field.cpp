// Bodies lie in one array, a bullet without a script has no runner, and a sine is taken only when a
// course has changed.
#include "baselines/bulletml_field.h"

#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlrunner.h>
// This one needs the first.
#include <bulletml/bulletmlparser-tinyxml.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <random>

namespace {

constexpr double radians_in_degree = M_PI / 180;

class runner;

struct body {
    float x, y, move_x = 0, move_y = 0;
    double degrees, speed, extra_x = 0, extra_y = 0;
    std::unique_ptr<runner> script;
    bool turned = true, gone = false;
};

} // namespace

struct bulletml_field {
    bulletml_desc desc;
    BulletMLParserTinyXML parser;
    std::vector<body> emitters, bullets, newborn;
    body *current = nullptr;
    std::minstd_rand random;
    int tick = 0, hits = 0;

    explicit bulletml_field(const bulletml_desc &d) : desc(d), parser(d.path) {}
};

namespace {

class runner final : public BulletMLRunner {
  public:
    template <typename source> runner(source *s, bulletml_field &f) : BulletMLRunner(s), field(f) {}

    double getBulletDirection() override {
        return own().degrees;
    }
    double getBulletSpeed() override {
        return own().speed;
    }
    double getBulletSpeedX() override {
        return own().extra_x;
    }
    double getBulletSpeedY() override {
        return own().extra_y;
    }
    double getDefaultSpeed() override {
        return 1;
    }
    double getRank() override {
        return field.desc.rank;
    }
    double getRand() override {
        return double(field.random()) / std::minstd_rand::modulus;
    }
    int getTurn() override {
        return field.tick;
    }
    double getAimDirection() override {
        ergo_vec2 player = field.desc.player;
        return double(std::atan2(player.x - own().x, own().y - player.y)) / radians_in_degree;
    }

    void doVanish() override {
        own().gone = true;
    }
    void doChangeDirection(double degrees) override {
        turning().degrees = degrees;
    }
    void doChangeSpeed(double speed) override {
        turning().speed = speed;
    }
    void doAccelX(double speed) override {
        turning().extra_x = speed;
    }
    void doAccelY(double speed) override {
        turning().extra_y = speed;
    }

    void createSimpleBullet(double degrees, double speed) override {
        fire(degrees, speed);
    }
    void createBullet(BulletMLState *state, double degrees, double speed) override {
        if (body *child = fire(degrees, speed))
            child->script = std::make_unique<runner>(state, field);
        else
            delete state;
    }

  private:
    bulletml_field &field;

    body &own() {
        return *field.current;
    }
    body &turning() {
        own().turned = true;
        return own();
    }
    body *fire(double degrees, double speed) {
        if (field.bullets.size() + field.newborn.size() >= size_t(field.desc.capacity))
            return nullptr;
        field.newborn.push_back({own().x, own().y, 0, 0, degrees, speed, 0, 0, nullptr});
        return &field.newborn.back();
    }
};

void advance(bulletml_field &field, body &b) {
    if (b.script) {
        field.current = &b;
        b.script->run();
    }
    if (b.turned) {
        auto radians = float(b.degrees * radians_in_degree);
        b.move_x = float(b.speed) * std::sin(radians) + float(b.extra_x);
        b.move_y = float(b.extra_y) - float(b.speed) * std::cos(radians);
        b.turned = false;
    }
    b.x += b.move_x;
    b.y += b.move_y;
}

void step(bulletml_field &field) {
    const bulletml_desc &desc = field.desc;
    field.hits = 0;
    for (body &emitter : field.emitters)
        if (!emitter.gone)
            advance(field, emitter);
    bool any_gone = false;
    for (body &b : field.bullets) {
        advance(field, b);
        float x = b.x - desc.player.x, y = b.y - desc.player.y;
        bool hit = x * x + y * y < desc.hit_distance * desc.hit_distance;
        field.hits += hit;
        b.gone |= hit || std::min(b.x, b.y) < -desc.margin ||
                  std::max(b.x - desc.field_size.x, b.y - desc.field_size.y) > desc.margin;
        any_gone |= b.gone;
    }
    auto &all = field.bullets;
    if (any_gone)
        all.erase(std::remove_if(all.begin(), all.end(), [](const body &b) { return b.gone; }),
                  all.end());
    std::move(field.newborn.begin(), field.newborn.end(), std::back_inserter(all));
    field.newborn.clear();
    field.tick++;
}

} // namespace

bulletml_field *bulletml_create(const bulletml_desc *desc) try {
    auto field = std::make_unique<bulletml_field>(*desc);
    field->parser.build();
    field->bullets.reserve(size_t(desc->capacity));
    for (const ergo_vec2 *at = desc->emitters; at < desc->emitters + desc->emitter_count; at++)
        field->emitters.push_back(
            {at->x, at->y, 0, 0, 180, 0, 0, 0, std::make_unique<runner>(&field->parser, *field)});
    return field.release();
} catch (const std::exception &) {
    return nullptr;
}

bool bulletml_step(bulletml_field *field) try {
    step(*field);
    return true;
} catch (const std::exception &) {
    return false;
}

bulletml_counts bulletml_count(const bulletml_field *field) {
    auto scripts = std::count_if(field->bullets.begin(), field->bullets.end(),
                                 [](const body &b) { return b.script && !b.script->isEnd(); });
    return {int(field->bullets.size()), int(scripts), field->hits};
}

void bulletml_destroy(bulletml_field *field) {
    delete field;
}

#ifdef ERGO_SANITIZE
// libbulletml leaks the counter of each repeat that is still running when its runner is destroyed.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer looks for this name.
extern "C" const char *__lsan_default_suppressions() {
    return "leak:BulletMLRunnerImpl::runRepeat";
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): likewise.
extern "C" const char *__lsan_default_options() {
    return "print_suppressions=0";
}
#endif
