package likeness.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import likeness.experiment.Matching;
import likeness.model.cosine.CosineModel;
import likeness.profile.LabelledData;
import likeness.sample.Customers;
import likeness.training.Matcher;
import likeness.training.ModelKind;
import likeness.training.Settings;
import likeness.training.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelFileTest extends FileTest {
    private static final String LEAST =
            "{\"format\": 1, \"kind\": \"cosine\", \"threshold\": 0.075, \"weights\": {\"firstname\": 0.7, \"lastname\": 0.8}}";

    private Matcher read(String json) {
        return ModelFile.read(file("model.json", json));
    }

    @Test
    void theLeastModelLoads() {
        assertThat(read(LEAST).model()).isEqualTo(new CosineModel(Map.of("firstname", 0.7, "lastname", 0.8)));
        assertThat(read(LEAST).threshold()).isEqualTo(0.075);
    }

    @ParameterizedTest
    @EnumSource(ModelKind.class)
    void aSavedModelScoresExactlyAsBeforeAndSaysHowItWasMade(ModelKind kind) {
        LabelledData data = Customers.inTwoFiles(200, 0.3, 4).labelled();
        Matcher trained = new Trainer(data).train(Settings.of(kind), work);
        Path file = folder.resolve("model.json");
        ModelFile.write(file, trained);
        Matcher read = ModelFile.read(file);

        assertThat(ModelFile.toJson(read)).isEqualTo(ModelFile.toJson(trained));
        assertThat(Matching.of(data.dataset(), read, work).scoring().links().scores())
                .isNotEmpty()
                .isEqualTo(Matching.of(data.dataset(), trained, work)
                        .scoring()
                        .links()
                        .scores());
        assertThat(file).content().contains("\"seed\": \"1\"", "\"data_hash\"", "\"version\"");
    }

    @Test
    void aDamagedOrNewerModelIsNamed() {
        assertRefused(() -> read(LEAST.replace("\"format\": 1", "\"format\": 2")), "newer Likeness");
        assertRefused(() -> read(LEAST.substring(0, 60)), "model.json", "cut short");
        assertRefused(() -> read(LEAST.replace("0.7", "7")), "firstname", "from 0 to 1");
        assertRefused(() -> read(LEAST.replace("0.075", "\"high\"")), "threshold");
        assertRefused(() -> read(LEAST.replace("weights", "wieghts")), "damaged");
        assertRefused(() -> read("[{\"id\": 1}]"), "not a Likeness model");
    }
}
