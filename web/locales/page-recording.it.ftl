page-recording-save = Salva una registrazione
page-recording-about = Per quando la scatola sbaglia. Il file contiene immagini della stanza, e di chi è inquadrato, degli ultimi minuti.
page-recording-busy = Registrazione… Si può continuare a giocare.
page-recording-saved = Inviato ai download di questo telefono: { $name }
