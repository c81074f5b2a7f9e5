package likeness.format.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import likeness.format.FileTest;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.match.Pipeline;
import likeness.sample.Customers;
import likeness.score.cosine.CosineModel;
import likeness.truth.LabelledData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelFileTest extends FileTest {
    private static final String LEAST =
            "{\"format\": 1, \"kind\": \"cosine\", \"threshold\": 0.075, \"weights\": {\"firstname\": 0.7, \"lastname\": 0.8}}";

    private Model read(String json) {
        return ModelFile.read(file("model.json", json));
    }

    @Test
    void theLeastModelLoads() {
        assertThat(read(LEAST).scorer()).isEqualTo(new CosineModel(Map.of("firstname", 0.7, "lastname", 0.8)));
        assertThat(read(LEAST).threshold()).isEqualTo(0.075);
    }

    @ParameterizedTest
    @EnumSource(ModelKind.class)
    void aSavedModelScoresExactlyAsBeforeAndSaysHowItWasMade(ModelKind kind) {
        LabelledData data = Customers.inTwoFiles(200, 0.3, 4).labelled();
        Model trained = new Trainer(data).train(Settings.of(kind), work);
        Path file = folder.resolve("model.json");
        ModelFile.write(file, trained);
        Model read = ModelFile.read(file);

        assertThat(ModelFile.toJson(read)).isEqualTo(ModelFile.toJson(trained));
        assertThat(Pipeline.match(data.dataset(), read, work).scoring().links().scores())
                .isNotEmpty()
                .isEqualTo(Pipeline.match(data.dataset(), trained, work)
                        .scoring()
                        .links()
                        .scores());
        assertThat(file).content().contains("\"seed\": \"1\"", "\"data_hash\"", "\"version\"");
    }

    @Test
    void aLabelWithWeightsAndNoTypeIsNotSilentlyDropped() {
        assertRefused(() -> read("""
                {"format": 2, "kind": "evidence", "threshold": 0.5,
                 "prior": {"name": "2.0", "entity": "person", "types": {}, "doubt": 1},
                 "importance": {"town": 1}, "labels": {"town": {}}, "profile": {}, "words": {}, "context": []}
                """), "town", "no type");
    }

    @Test
    void aDamagedOrNewerModelIsNamed() {
        assertRefused(() -> read(LEAST.replace("\"format\": 1", "\"format\": 3")), "newer Likeness");
        assertRefused(() -> read(LEAST.substring(0, 60)), "model.json", "cut short");
        assertRefused(() -> read(LEAST.replace("0.7", "7")), "firstname", "from 0 to 1");
        assertRefused(() -> read(LEAST.replace("0.075", "\"high\"")), "threshold");
        assertRefused(() -> read(LEAST.replace("weights", "wieghts")), "damaged");
        assertRefused(() -> read("[{\"id\": 1}]"), "not a Likeness model");
    }
}
