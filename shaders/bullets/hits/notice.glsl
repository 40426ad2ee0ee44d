// What the contact pass leaves for the notices pass, in the last of a bullet's weights.
struct notice {
    uint time;   // at which it stopped
    uint grazed; // a bit for each player who lists grazes
    uint cause;  // if it has ended
};

uint notice_pack(notice n) {
    return n.time << 8 | n.grazed << 4 | n.cause;
}

notice notice_unpack(uint word) {
    return notice(word >> 8, word >> 4 & 15u, word & 15u);
}
