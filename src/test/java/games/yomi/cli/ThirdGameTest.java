package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.nim.NimModule;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ThirdGameTest extends InProcess {
    @BeforeEach
    void addTheGame() {
        yomi.games = () -> Lists.append(Games.builtIn(), new NimModule());
    }

    @Test
    void itPlaysSavesResumesAndCounts() {
        assertThat(yomi.run("--sticks 4", "3", "1").out()).contains("||||", "Take one or two.");

        Run resumed = yomi.json("resume", "1", "2");
        assertThat(resumed.each("take", "left")).containsExactly("3", "2", "0");
        assertThat(resumed.each("end", "outcome")).containsExactly("won");
        assertThat(yomi.run("stats --lang ja").out()).contains("石取り: 4本", "1戦 1勝");
    }

    @Test
    void itIsInTheMenuAndTheHelp() {
        yomi.run("", "nim", "giveup");
        assertThat(yomi.json("history --game nim").each("result")).containsExactly("lost");
        assertThat(yomi.run("--help").out()).contains("--sticks", "Sticks at the start.");
    }
}
