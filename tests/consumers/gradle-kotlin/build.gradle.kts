plugins {
    kotlin("jvm") version "2.3.21"
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("io.tadpole:tadpole-kotlin:${property("tadpoleVersion")}")
    testImplementation("org.junit.jupiter:junit-jupiter:5.14.5")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher:1.14.5")
}

application.mainClass = "Example"
tasks.test { useJUnitPlatform() }
