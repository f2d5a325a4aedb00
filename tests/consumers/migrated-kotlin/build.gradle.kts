plugins {
    kotlin("jvm") version "2.3.21"
    application
}

repositories {
    mavenCentral()
}

dependencies {
    implementation(libs.nd4j.api)
    runtimeOnly(libs.nd4j.backend)
}

application.mainClass = "FitKt"
